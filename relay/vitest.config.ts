import { defineConfig } from 'vitest/config'
import workspace from '../vitest.config'

const coverage = {
  include: ['{src,server}/**/*.ts'],
  reporter: ['text-summary'],
  thresholds: { lines: 80 },
}

export default defineConfig({ ...workspace, test: { ...workspace.test, coverage } })
