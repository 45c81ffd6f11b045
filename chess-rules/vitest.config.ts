import { defineConfig } from 'vitest/config'
import { common } from '../vitest.config'

const coverage = {
  include: ['{src,cli}/**/*.ts'],
  reporter: ['text-summary'],
  thresholds: { lines: 90 },
}

export default defineConfig({ ...common, test: { ...common.test, coverage } })
