import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { expect, it } from 'vitest'

/** The files that end up in the bundle of a program that imports one name. */
async function bundledWith(name) {
  const { metafile } = await build({
    stdin: {
      contents: `export { ${name} } from './index'`,
      resolveDir: fileURLToPath(new URL('../src', import.meta.url)),
    },
    external: ['@paratype/rete'],
    ...{ bundle: true, format: 'esm', write: false, metafile: true },
  })
  return Object.keys(Object.values(metafile.outputs)[0].inputs)
}

it.each([
  ['Game', /\/(formats|inspect|measure|chardet|jsonc-parser)\//],
  ['startGame', /\/(formats|inspect|measure|chardet|jsonc-parser|gate)\/|vocabulary-check/],
])('a program that imports %s bundles only what playing needs', async (name, unneeded) => {
  const files = await bundledWith(name)
  expect(files).toContainEqual(expect.stringContaining('game/game.ts'))
  expect(files.filter((file) => unneeded.test(file))).toEqual([])
})
