export default {
  entry: { index: 'src/index.ts', cli: 'cli/main.ts' },
  dts: { entry: { index: 'src/index.ts' } },
  format: 'esm',
  tsconfig: 'tsconfig.build.json',
  clean: true,
  silent: true,
}
