import { defineConfig } from 'vitest/config'
import unitTests from './vitest.config.js'

/** Tests that need Linux and its packages: nginx, and iproute2 for network namespaces. */
export default defineConfig({
  ...unitTests,
  test: { ...unitTests.test, include: ['**/*.system.ts'], hookTimeout: 60_000 },
})
