import { mergeConfig } from 'vitest/config'
import workspace from '../vitest.config'

export default mergeConfig(workspace, {
  test: {
    coverage: {
      include: ['src/**/*.ts', 'cli/**/*.ts'],
      reporter: ['text-summary'],
      thresholds: { lines: 90 },
    },
  },
})
