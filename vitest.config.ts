import { defineConfig } from 'vitest/config'
import { workspaceAliases } from './workspace-aliases.js'

export default defineConfig({
  resolve: { alias: workspaceAliases },
  test: {
    include: ['**/*.test.{ts,tsx}'],
    env: { PARATYPE_DISCOVERY: 'off' },
    testTimeout: 60_000,
  },
})
