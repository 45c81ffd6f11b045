import type { Token, Wme } from './elements'
import { compareWmes } from './facts'

/** The facts that a match rests on, in the order of its conditions, from below `top`. */
export function wmesBehind(match: Token, top: Token | null = null): Wme[] {
  const backward: Wme[] = []
  for (let token: Token | null = match; token !== null && token !== top; token = token.parent) {
    const parent: Token | null = token.parent
    if (token.wme !== null) backward.push(token.wme)
    else if (parent !== null && parent !== top) {
      const witnesses = parent.memory.witnessesOf(parent)
      if (witnesses.length > 1) witnesses.sort(compareWmes)
      for (let i = witnesses.length - 1; i >= 0; i--) backward.push(witnesses[i] as Wme)
    }
  }
  return backward.reverse()
}
