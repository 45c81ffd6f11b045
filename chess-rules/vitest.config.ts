import { defineConfig } from 'vitest/config'
import workspace from '../vitest.config'

const coverage = {
  include: ['{src,cli}/**/*.ts'],
  reporter: ['text-summary'],
  thresholds: { lines: 90 },
}

export default defineConfig({ ...workspace, test: { ...workspace.test, coverage } })
