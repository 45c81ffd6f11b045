import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createFileLog } from '../desktop/log-file'
import { Profile } from './profile'

test('the log stays within two bounded files and keeps its latest line', () => {
  const profile = new Profile()
  const log = createFileLog(join(profile.folder, 'logs'), 1000)
  for (let ply = 1; ply <= 200; ply++) log.info({ ply }, 'accepted')
  const files = profile.contentsOf('logs')
  expect(files).toHaveLength(2)
  for (const file of files) expect(file.length).toBeLessThanOrEqual(1000)
  expect(files.join('')).toContain('"ply":200')
})
