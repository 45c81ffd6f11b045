const exported = { index: 'src/index.ts', inspect: 'src/inspect/index.ts' }

// Nothing imports these. They cut the code into chunks, so that a bundler can leave out the gate,
// the file formats and the measuring for a program that only plays.
const cuts = { play: 'src/game/start.ts', gate: 'src/gate/checked-game.ts' }

export default {
  entry: { ...exported, ...cuts, cli: 'cli/main.ts' },
  dts: { entry: exported },
  // The entries must share one copy of the table from games to their engines.
  splitting: true,
  // Drops the imports of chunks that an entry takes nothing from.
  treeshake: { moduleSideEffects: false },
  format: 'esm',
  tsconfig: 'tsconfig.build.json',
  clean: true,
  silent: true,
}
