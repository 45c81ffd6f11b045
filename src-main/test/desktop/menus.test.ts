import { describe, expect, it, vi } from 'vitest'
import { contextMenuTemplate } from '../../desktop/context-menu'
import { menuTemplate } from '../../desktop/menu-template'

vi.mock('electron', () => ({}))

const menusOf = (platform, setting = {}, actions = {}) =>
  menuTemplate({ platform, isPackaged: true, hasWindow: true, ...setting }, actions)
const entriesOf = (...given) => menusOf(...given).flatMap(({ submenu = [] }) => submenu)
const rolesIn = (entries) => entries.flatMap(({ role }) => role ?? [])

describe.each(['darwin', 'win32', 'linux'])('the menu on %s', (platform) => {
  it('leaves the keys of undo and redo to text fields', () => {
    const entries = entriesOf(platform)
    expect(rolesIn(entries)).toEqual(
      expect.arrayContaining(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll']),
    )
    expect(entries.filter(({ accelerator }) => /\+[ZY]$/.test(accelerator))).toEqual([])
  })

  it('has the developer tools only in a checkout', () => {
    expect(rolesIn(entriesOf(platform))).not.toContain('toggleDevTools')
    expect(rolesIn(entriesOf(platform, { isPackaged: false }))).toContain('toggleDevTools')
  })

  it('gives each key, and each underlined letter of a menu, to one item', () => {
    const letters = menusOf(platform).map(({ submenu = [] }) =>
      submenu.flatMap(({ label }) => label?.match(/&./)?.[0].toLowerCase() ?? []),
    )
    const keys = entriesOf(platform).flatMap(({ accelerator }) => accelerator ?? [])
    for (const list of [keys, ...letters]) expect(list).toEqual([...new Set(list)])
  })

  it('runs the command that an item names', () => {
    const run = vi.fn()
    const commands = entriesOf(platform, {}, { run }).filter(({ id }) => id && id !== 'import')
    for (const { click } of commands) click()
    expect(run.mock.calls.flat()).toEqual(commands.map(({ id }) => id))
    expect(run).toHaveBeenCalledWith('show-setup')
  })

  it('has Settings and Quit once, where the system has them', () => {
    const homes = (wanted) =>
      menusOf(platform).flatMap(({ role, label, submenu = [] }) =>
        submenu.some((entry) => (entry.id ?? entry.role) === wanted) ? (role ?? label) : [],
      )
    expect([...homes('show-settings'), ...homes('quit')]).toEqual(
      platform === 'darwin' ? ['appMenu', 'appMenu'] : ['&View', '&Game'],
    )
  })
})

it('greys out only what needs a window, while a Mac has none', () => {
  const disabled = (hasWindow) =>
    entriesOf('darwin', { hasWindow }).filter(({ enabled }) => enabled === false)
  expect(disabled(true)).toEqual([])
  expect(new Set(disabled(false).map(({ role }) => role))).toEqual(
    new Set(['resetZoom', 'zoomIn', 'zoomOut', 'togglefullscreen']),
  )
})

it.each([
  [{ isEditable: true }, 'undo redo cut copy paste selectAll'],
  [{ formControlType: 'input-text' }, 'copy selectAll'],
  [{ selectionText: 'ABCDEF' }, 'copy'],
  [{ formControlType: 'button-button' }, ''],
])('the context menu of %j has "%s"', (target, roles) => {
  const template = contextMenuTemplate({ selectionText: '', editFlags: {}, ...target })
  expect(rolesIn(template).join(' ')).toBe(roles)
})
