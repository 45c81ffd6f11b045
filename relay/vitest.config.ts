import { defineConfig } from 'vitest/config'
import { common } from '../vitest.config'

const coverage = {
  include: ['{src,server}/**/*.ts'],
  reporter: ['text-summary'],
  thresholds: { lines: 80 },
}

export default defineConfig({ ...common, test: { ...common.test, coverage } })
