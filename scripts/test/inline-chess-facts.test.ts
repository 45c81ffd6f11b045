import { expect, test } from 'vitest'
import { moduleOfFacts } from '../../build/inline-chess-facts'
import { chessFacts } from '../../chess-rules/src/variants/chess-facts'

test('the browser build has the very facts that the declaration of chess gives', async () => {
  const code = Buffer.from(moduleOfFacts(chessFacts())).toString('base64')
  const inlined = await import(`data:text/javascript;base64,${code}`)
  expect(JSON.stringify(inlined.chessFacts())).toBe(JSON.stringify(chessFacts()))
})
