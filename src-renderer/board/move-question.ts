import type { Move, Role } from '@paratype/chess'
import type { PositionView } from '../../src-main/core/api/view'
import { kindOf, pointsFor } from '../pieces/kinds'

interface Answer {
  readonly move: Move
  /** The piece to show. */
  readonly role: Role
  readonly name: string
  /** For an answer that its piece does not explain. */
  readonly caption: string | null
}

interface Question {
  readonly title: string
  /** The first lies under the mouse. */
  readonly answers: readonly Answer[]
}

type Position = Pick<PositionView, 'description' | 'points'>

/** The strongest is first. A knight, the usual second thought, is next, and staying is last. */
function promotionsInOrder(choices: readonly Move[], position: Position): Move[] {
  const worth = ({ promotion }: Move): number => (promotion ? pointsFor(position, promotion) : -1)
  const isKnight = ({ promotion }: Move): number =>
    Number(promotion !== null && kindOf(position.description, promotion).look === 'knight')
  const sorted = choices.toSorted((a, b) => worth(b) - worth(a))
  return [...sorted.slice(0, 1), ...sorted.slice(1).sort((a, b) => isKnight(b) - isKnight(a))]
}

/** How to ask between legal moves that the player's clicks do not tell apart. */
export function questionAbout(choices: readonly Move[], position: Position): Question {
  const ask = (
    title: string,
    moves: readonly Move[],
    captionFor: (move: Move, name: string) => string | null,
  ): Question => ({
    title,
    answers: moves.map((move) => {
      const role = move.gate ?? move.promotion ?? move.role
      const { name } = kindOf(position.description, role)
      return { move, role, name, caption: captionFor(move, name) }
    }),
  })
  const plainFirst = (a: Move, b: Move): number =>
    Number(Boolean(a.gate ?? a.promotion)) - Number(Boolean(b.gate ?? b.promotion)) ||
    Number(Boolean(a.castling)) - Number(Boolean(b.castling))

  if (choices[0]?.from === null)
    return ask('Drop as', choices.toSorted(plainFirst), (_, name) => `Drop as ${name}`)
  if (choices.some(({ gate }) => gate)) {
    const hasTwoGates = choices.some(({ castling }) => castling)
    return ask('Bring in a piece?', choices.toSorted(plainFirst), ({ gate, from }, name) => {
      if (gate) return `Bring in ${name}${hasTwoGates ? ` on ${from}` : ''}`
      return hasTwoGates ? 'Just castle' : 'Just move'
    })
  }
  return ask('Promote to', promotionsInOrder(choices, position), (move, name) => {
    const isFace = (role: Role): boolean =>
      kindOf(position.description, role).letter.startsWith('+')
    if (isFace(move.role)) return move.promotion ? `Turn back to ${name}` : 'Do not turn back'
    if (!move.promotion) return 'Do not promote'
    if (isFace(move.promotion)) return choices.length > 2 ? null : 'Promote'
    return move.from === move.to ? `Promote to ${name}` : null
  })
}
