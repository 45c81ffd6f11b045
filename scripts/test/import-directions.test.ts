import { ESLint } from 'eslint'
import { expect, test } from 'vitest'

const eslint = new ESLint()

async function messagesOf(rule: string, filePath: string, statement: string): Promise<string[]> {
  const [report] = await eslint.lintText(statement, { filePath })
  return report!.messages.filter(({ ruleId }) => ruleId === rule).map(({ message }) => message)
}

const isRefused = async (filePath: string, statement: string): Promise<boolean> =>
  (await messagesOf('no-restricted-imports', filePath, statement)).length > 0

test.each([
  ['engine/src/a.ts', "import { Game } from '@paratype/chess'", true],
  ['engine/src/a.ts', "import fs from 'node:fs'", true],
  ['chess-rules/src/a.ts', "import { Chess } from 'chess.js'", true],
  ['chess-rules/bench/a.ts', "import { Chess } from 'chess.js'", false],
  ['chess-rules/src/a.ts', "import { x } from '../../src-main/core/api/view'", true],
  ['src-main/core/a.ts', "import { x } from '../desktop/ipc'", true],
  ['src-main/core/a.ts', "import { app } from 'electron'", true],
  ['src-main/browser/a.ts', "import { x } from '../core/chess-app'", false],
  ['src-renderer/a.tsx', "import { Game } from '@paratype/chess'", true],
  ['src-renderer/a.tsx', "import type { Move } from '@paratype/chess'", false],
  ['src-renderer/a.tsx', "import { x } from '../src-main/core/chess-app'", true],
])('%s, %s: refused is %s', async (file, statement, refused) => {
  expect(await isRefused(file, statement)).toBe(refused)
})

test.each([
  [
    'chess-rules/src/kernel/a.ts',
    "import { x } from '../game/game'",
    '"kernel" comes before "game"',
  ],
  ['chess-rules/src/packs/a.ts', "import type { X } from '../gate/gate'", 'before "gate"'],
  ['chess-rules/src/formats/pgn/a.ts', "export * from '../../measure/probe'", 'before "measure"'],
  ['chess-rules/src/game/a.ts', "import { Game } from '..'", 'before "index"'],
  ['chess-rules/src/loose.ts', "import { x } from './game/game'", 'Give "loose" a place'],
  ['engine/src/network/memory/a.ts', "import { x } from '../nodes/node'", 'before "nodes"'],
  ['engine/src/network/memory/a.ts', "import { x } from '../../agenda/agenda'", 'before "agenda"'],
  ['src-main/core/saves/a.ts', "await import('../rooms/room')", 'before "rooms"'],
  ['src-renderer/ui/a.tsx', "import { x } from '../board/Board'", 'before "board"'],
])('%s, %s: runs against the order of folders', async (file, statement, message) => {
  expect(await messagesOf('imports/order', file, statement)).toEqual([
    expect.stringContaining(message),
  ])
})

test.each([
  ['chess-rules/src/game/a.ts', "import { x } from '../fide'"],
  ['chess-rules/src/formats/pgn/a.ts', "import { x } from '../measure'"],
])('%s, %s: keeps to the order of folders', async (file, statement) => {
  expect(await messagesOf('imports/order', file, statement)).toEqual([])
})

test('names the files of a cycle, even one that only a type closes', async () => {
  const file = 'chess-rules/src/vocabulary/schema.ts'
  expect(await messagesOf('imports/no-cycle', file, "import type { X } from './facts'")).toEqual([
    `This import closes a cycle: chess-rules/src/vocabulary/facts.ts → ${file}.`,
  ])
})
