import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { readPlacement } from '../desktop/window-placement'

const folder = mkdtempSync(join(tmpdir(), 'paratype-window-'))
afterAll(() => rmSync(folder, { recursive: true }))

const at = (x, y, width, height, maximized = false) => ({ x, y, width, height, maximized })
const SCREENS = [at(0, 20, 1580, 1020), at(-1000, 0, 1000, 700)] as const
const CENTRED = at(200, 120, 1180, 820)

test.each([
  ['on the second screen', at(-900, 50, 600, 500, true), at(-900, 50, 600, 500, true)],
  ['over an edge', at(1400, -100, 600, 500), at(980, 20, 600, 500)],
  ['on a screen that is gone', at(4000, 0, 580, 420), at(500, 320, 580, 420)],
  ['larger than its screen', at(0, 0, 5000, 5000), at(0, 20, 1580, 1020)],
  ['too small to use', at(50, 50, 1, 1), at(50, 50, 320, 400)],
  ['with a field of the wrong kind', at('left', 0, 600, 500), CENTRED],
  ['as null', null, CENTRED],
  ['in a file that was cut short', '{"x":', CENTRED],
])('a window saved %s opens in sight', (_case, saved, expected) => {
  const file = join(folder, 'window.json')
  writeFileSync(file, typeof saved === 'string' ? saved : JSON.stringify(saved))
  expect(readPlacement(file, SCREENS)).toEqual(expected)
})
