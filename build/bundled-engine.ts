import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { buildSync } from 'esbuild'
import { fromRoot } from './from-root.js'

/**
 * Builds the engine as one file that Node loads itself. Vitest reaches each import through a getter,
 * which halves the speed of every test that plays chess.
 */
export function bundleEngine(): string {
  const file = fromRoot('node_modules/.cache/paratype/rete.mjs')
  const { outputFiles } = buildSync({
    entryPoints: [fromRoot('engine/src/index.ts')],
    bundle: true,
    format: 'esm',
    packages: 'external',
    write: false,
  })
  // Another test run may be loading the file.
  const draft = `${file}.${process.pid}`
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(draft, outputFiles.map(({ text }) => text).join(''))
  renameSync(draft, file)
  return file
}
