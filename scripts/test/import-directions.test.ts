import { ESLint } from 'eslint'
import { expect, test } from 'vitest'

const eslint = new ESLint()

async function isRefused(filePath: string, statement: string): Promise<boolean> {
  const [report] = await eslint.lintText(statement, { filePath })
  return report!.messages.some(({ ruleId }) => ruleId === 'no-restricted-imports')
}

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
