import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, it } from 'vitest'
import { run } from '../cli/program'
import { Game } from '../src'
import { examplePack } from './support'

const folder = mkdtempSync(join(tmpdir(), 'paratype-cli-'))
afterAll(() => rmSync(folder, { recursive: true }))

function file(name, content) {
  writeFileSync(join(folder, name), content)
  return join(folder, name)
}

async function paratype(...args) {
  const [out, error] = [[], []]
  const status = await run(args, {
    out: (line) => out.push(line),
    error: (line) => error.push(line),
  })
  return { status, out: out.join('\n'), error: error.join('\n') }
}

it('lists the presets', async () => {
  expect((await paratype('rules', 'list')).out.split('\n')).toHaveLength(25)
  expect(JSON.parse((await paratype('rules', 'list', '--json')).out)[9].id).toBe('atomic')
})

it('exports a preset that passes the check under a new ID', async () => {
  const pack = JSON.parse((await paratype('rules', 'export', 'cooldown')).out)
  const checked = await paratype(
    'rules',
    'check',
    file('mine.json', JSON.stringify({ ...pack, id: 'mine' })),
  )
  expect(checked.status).toBe(0)
  expect(checked.out).toMatch(/^mine: all 3 examples hold\.\nIt changes \d\d% of \d+ positions/)
  expect(checked.out).toContain('Never matched: mine/rest-after-striking')
})

it('exports several presets as a ruleset, or expanded', async () => {
  const { out } = await paratype('rules', 'export', 'walls,portals')
  expect(JSON.parse(out)).toEqual({ version: 1, presets: ['walls', 'portals'], packs: [] })
  expect((await paratype('rules', 'check', file('mix.json', out))).out).toContain(
    'portals: all 3 examples hold',
  )
  const ruleset = JSON.parse((await paratype('rules', 'export', 'walls', '--expanded')).out)
  expect(new Game({ ruleset }).legalMoves()).toHaveLength(18)
})

it('prints no control character from a file', async () => {
  const pack = examplePack('wazir-knights')
  pack.examples[1] = { name: '\u001b[2J', move: 'e4', legal: false }
  const { status, error } = await paratype(
    'rules',
    'check',
    file('escape.json', JSON.stringify(pack)),
  )
  expect([status, error.includes('\u001b'), error.includes('\\u001b[2J')]).toEqual([1, false, true])
})

it.each([
  [['--help'], 0, ''],
  [['rules', 'export', 'atomic', 'horde'], 1, 'cannot be combined'],
  [['rules', 'check', 'no-such-file.json'], 2, 'there is no such file'],
  [['rules', 'check', folder], 2, 'it is a folder'],
  [['rules', 'lst'], 2, 'Did you mean list?'],
])('exits from %j with %i', async (args, status, message) => {
  expect(await paratype(...args)).toMatchObject({ status, error: expect.stringContaining(message) })
})
