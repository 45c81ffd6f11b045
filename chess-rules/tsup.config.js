export default {
  entry: { index: 'src/index.ts', inspect: 'src/inspect/index.ts', cli: 'cli/main.ts' },
  dts: { entry: { index: 'src/index.ts', inspect: 'src/inspect/index.ts' } },
  // The entries must share one copy of the table from games to their engines.
  splitting: true,
  format: 'esm',
  tsconfig: 'tsconfig.build.json',
  clean: true,
  silent: true,
}
