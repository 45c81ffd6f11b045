import { buildSync } from 'esbuild'
import { writeFileSync } from 'atomically'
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
  writeFileSync(file, outputFiles.map(({ text }) => text).join(''))
  return file
}
