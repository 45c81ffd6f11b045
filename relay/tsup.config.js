const libraries = { index: 'src/index.ts', server: 'server/index.ts' }

export default {
  entry: { ...libraries, cli: 'server/main.ts' },
  dts: { entry: libraries },
  format: 'esm',
  tsconfig: 'server/tsconfig.json',
  clean: true,
  silent: true,
}
