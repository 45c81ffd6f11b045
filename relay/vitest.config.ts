import { mergeConfig } from 'vitest/config'
import workspace from '../vitest.config'

export default mergeConfig(workspace, {
  test: {
    coverage: {
      include: ['{src,server}/**/*.ts'],
      reporter: ['text-summary'],
      thresholds: { lines: 80 },
    },
  },
})
