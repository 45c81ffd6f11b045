import { defineConfig } from '@playwright/test'

process.env.PARATYPE_DISCOVERY = 'off'
process.env.PARATYPE_LISTEN_HOST = '127.0.0.1'

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  testIgnore: '**/e2e/installed/**',
  // Windows on one display take the focus from each other.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
})
