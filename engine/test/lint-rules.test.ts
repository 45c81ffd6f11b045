import { fileURLToPath } from 'node:url'
import { ESLint } from 'eslint'
import { describe, expect, it } from 'vitest'

const eslint = new ESLint({ cwd: fileURLToPath(new URL('../..', import.meta.url)) })

async function broken(folder, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `${folder}/sample.ts` })
  return messages.map(({ ruleId }) => ruleId)
}

it.each([
  ['export const a: any = 1', '@typescript-eslint/no-explicit-any'],
  ['export const a = 1 as unknown as string', 'no-restricted-syntax'],
  ['export const a = <string>(<unknown>1)', 'no-restricted-syntax'],
  ['const a: unknown = 1\nexport const b = a as string', 'no-restricted-syntax'],
  ['// @ts-expect-error with a reason\nexport const a = 1', '@typescript-eslint/ban-ts-comment'],
  ['// @ts-ignore\nexport const a = 1', '@typescript-eslint/ban-ts-comment'],
  ['// @ts-nocheck\nexport const a = 1', '@typescript-eslint/ban-ts-comment'],
])("bans %j in the engine's source", async (code, ruleId) => {
  expect(await broken('engine/src/language', code)).toEqual([ruleId])
})

describe.each([
  'engine/src/language',
  'chess-rules/src/kernel',
  'chess-rules/src/presets',
  'chess-rules/src/vocabulary',
])('in %s', (folder) => {
  it.each([
    ['Date.now()', 'no-restricted-globals'],
    ['performance.now()', 'no-restricted-globals'],
    ['Math.random()', 'no-restricted-properties'],
    ['globalThis.Math.random()', 'no-restricted-syntax'],
    ['crypto.randomUUID()', 'no-restricted-globals'],
    ['setTimeout(() => 1)', 'no-restricted-globals'],
    ["fetch('data:,')", 'no-restricted-globals'],
    ['console.log(1)', 'no-restricted-globals'],
    ["import('./other')", 'no-restricted-syntax'],
    ["export * from 'node:fs'", 'no-restricted-imports'],
    ["export * from 'fs'", 'no-restricted-syntax'],
  ])('bans %s', async (code, ruleId) => {
    expect(await broken(folder, code)).toEqual([ruleId])
  })

  it('allows arithmetic and a single cast', async () => {
    expect(await broken(folder, 'export const a = Math.max(1, 2) as 2')).toEqual([])
  })
})
