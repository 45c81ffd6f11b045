import { expect, test } from 'vitest'
import { clockText } from '../clocks/clock-text'

test.each([
  [5_400_000, '1:30:00'],
  [300_000, '5:00'],
  [59_001, '1:00'],
  [9_950, '0:10'],
  [9_850, '0:09.9'],
  [1, '0:00.1'],
  [0, '0:00.0'],
])('%i ms reads %s', (ms, text) => {
  expect(clockText(ms)).toBe(text)
})
