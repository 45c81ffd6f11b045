import { defineConfig } from 'vitest/config'
import { bundleEngine } from './build/bundled-engine.js'
import { workspaceAliases } from './workspace-aliases.js'

/** For the configurations of one package, and of the system tests. */
export const common = {
  resolve: {
    alias: [{ find: /^@paratype\/rete$/, replacement: bundleEngine() }, ...workspaceAliases],
  },
  test: { env: { PARATYPE_DISCOVERY: 'off' }, testTimeout: 60_000 },
}

const TESTS = '**/*.test.{ts,tsx}'
const PLAY_CHESS = [
  `chess-rules/${TESTS}`,
  'src-main/test/*.test.ts',
  `src-main/test/rooms/${TESTS}`,
]

export default defineConfig({
  test: {
    // The default spares one core, which on two halves the speed. CI runs Electron on that one.
    ...(!process.env.CI && { maxWorkers: '100%' }),
    projects: [
      // These files share a process, and so its compiled rules and its optimised code.
      { ...common, test: { ...common.test, name: 'chess', include: PLAY_CHESS, isolate: false } },
      {
        ...common,
        test: {
          ...common.test,
          name: 'rest',
          include: [TESTS],
          exclude: [...PLAY_CHESS, '**/node_modules/**'],
        },
      },
    ],
    coverage: {
      include: ['{engine,chess-rules,relay}/{src,cli,server}/**/*.ts'],
      reporter: ['text-summary'],
      thresholds: {
        'engine/**': { lines: 90 },
        'chess-rules/**': { lines: 90 },
        'relay/**': { lines: 80 },
      },
    },
  },
})
