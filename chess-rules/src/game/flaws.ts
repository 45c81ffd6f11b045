// Why a position is impossible. The productions find that out, and this only puts names to what they say.
import { isColour } from '../explain/side-names'
import type { Description } from '../vocabulary/equipment'
import { FenError } from '../vocabulary/errors'
import { pluralOf } from '../vocabulary/plural'
import { GAME } from '../vocabulary/schema'
import type { ChessSession } from '../vocabulary/session'
import type { Colour } from '../vocabulary/types'

/** Clauses such as "Red has no general". A production knows only colours and roles. */
export function flawsIn(
  session: ChessSession,
  { kinds }: Description,
  nameOfSide: (colour: Colour) => string,
): string[] {
  const flaws = session.speculate(() => {
    session.insert(GAME, 'audit', true)
    return session.values('flaw')
  })
  if (flaws.length === 0) return []
  const names = new Map(
    kinds.flatMap(({ role, name }) => [
      [pluralOf(role), pluralOf(name)],
      [role, name],
    ]),
  )
  // The longest first, since a role may hold another, as "white horse" does a colour.
  const words = [...names.keys(), 'white', 'black']
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[^\w ]/g, '\\$&'))
  const anyWord = new RegExp(`\\b(${words.join('|')})\\b`, 'g')
  return flaws.map(({ text }) =>
    text.replace(anyWord, (word) =>
      isColour(word) ? nameOfSide(word) : (names.get(word) ?? word),
    ),
  )
}

/** Throws if the productions find the position impossible. */
export function auditPosition(session: ChessSession, description: Description): void {
  const sides = description.appearance?.sides
  const flaws = flawsIn(session, description, (colour) => sides?.[colour] ?? colour)
  if (flaws.length > 0) throw new FenError(`Impossible FEN: ${flaws.join('; ')}.`)
}
