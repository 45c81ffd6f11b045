import type { Token } from './token'
import { compareWmes, type Wme } from './wme'

/** The facts that a match rests on, in the order of its conditions, from below `top`. */
export function wmesBehind(match: Token, top: Token | null = null): Wme[] {
  const steps: Wme[][] = []
  for (let token: Token | null = match; token !== null && token !== top; token = token.parent) {
    const parent: Token | null = token.parent
    if (token.wme !== null) steps.push([token.wme])
    else if (parent !== null && parent !== top && parent.memory.witnesses !== null) {
      steps.push(parent.memory.witnesses(parent).sort(compareWmes))
    }
  }
  return steps.reverse().flat()
}
