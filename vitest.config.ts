import { defineConfig } from 'vitest/config'
import { workspaceAliases } from './workspace-aliases.js'

export default defineConfig({
  resolve: { alias: workspaceAliases },
  test: {
    include: ['**/*.test.{ts,tsx}'],
    env: { PARATYPE_DISCOVERY: 'off' },
    testTimeout: 60_000,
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
