import type { Operand } from '../compile/plan'
import { compare, equal, placeIn, type Json } from '../language/values'
import type { Token } from '../network/memory/elements'
import { read } from '../network/memory/operands'

/** Up to here, moving elements costs less than the built-in sort's calls to a comparator. */
const SHORT = 128

/** The first operand on which some matches differ, and which therefore decides most comparisons. */
function leadingOperand(matches: readonly Token[], operands: readonly Operand[]): Operand | null {
  for (const operand of operands) {
    const first = read(matches[0] as Token, operand)
    for (let i = 1; i < matches.length; i++)
      if (read(matches[i] as Token, operand) !== first) return operand
  }
  return null
}

/** Sorts matches by some of their values, in place. */
export function sortMatches(matches: Token[], operands: readonly Operand[]): Token[] {
  const lead = matches.length < 2 ? null : leadingOperand(matches, operands)
  if (lead === null) return matches
  const order = (a: Token, b: Token): number => {
    let sign = 0
    for (let i = 0; sign === 0 && i < operands.length; i++)
      sign = compare(read(a, operands[i] as Operand), read(b, operands[i] as Operand))
    return sign
  }
  if (matches.length > SHORT) return matches.sort(order)
  const keys = matches.map((match) => read(match, lead))
  for (let i = 1; i < matches.length; i++) {
    const match = matches[i] as Token
    const key = keys[i] as Json
    let place = placeIn(keys, key, i)
    while (
      place < i &&
      equal(keys[place] as Json, key) &&
      order(matches[place] as Token, match) < 0
    )
      place++
    for (let j = i; j > place; j--) {
      matches[j] = matches[j - 1] as Token
      keys[j] = keys[j - 1] as Json
    }
    matches[place] = match
    keys[place] = key
  }
  return matches
}
