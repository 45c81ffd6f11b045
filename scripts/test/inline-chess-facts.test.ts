import { expect, test } from 'vitest'
import { moduleOfFacts } from '../../build/inline-chess-facts'
import { chessFacts } from '../../chess-rules/src/variants/chess-facts'

test('the browser build has the very facts that the declaration of chess gives', () => {
  const inlined = new Function(
    moduleOfFacts(chessFacts()).replace('export const chessFacts =', 'return'),
  )
  expect(JSON.stringify(inlined()())).toBe(JSON.stringify(chessFacts()))
})
