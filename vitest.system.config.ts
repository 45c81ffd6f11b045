import { defineConfig } from 'vitest/config'
import { common } from './vitest.config.js'

/** Tests that are slow, or need Linux and its packages: nginx, pgn-extract and iproute2. */
export default defineConfig({
  ...common,
  test: { ...common.test, include: ['**/*.system.ts'], hookTimeout: 60_000 },
})
