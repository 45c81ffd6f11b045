import { defineConfig } from '@playwright/test'
import inCheckout from '../../playwright.config'

/** The product as a stranger gets it, in folders outside the checkout. */
export default defineConfig(inCheckout, {
  testDir: '.',
  testIgnore: [],
  outputDir: '../../test-results/installed',
  timeout: 600_000,
})
