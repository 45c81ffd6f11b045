import type { Bindings, Fact, Json } from '@paratype/rete'
import { playableMoves } from '../kernel/playable-moves'
import { makeSan } from '../notation/san'
import type { Rulebook } from '../packs/rulebook'
import type { Equipment } from '../vocabulary/equipment'
import type { ChessSession } from '../vocabulary/session'
import { isSquare, OFF_BOARD } from '../vocabulary/squares'
import type { Reason } from '../vocabulary/types'

/** Variables that hold a piece, and read as "rook on e8". */
const PIECE_VARIABLES = new Set([
  'piece',
  'attacker',
  'victim',
  'blocker',
  'target',
  'king',
  'rook',
  'screen',
])

interface Phrase {
  readonly text: string
  readonly squares: readonly Json[]
}

function movePhrase(session: ChessSession, equipment: Equipment, id: string): Phrase {
  const rivals = playableMoves(session)
  const move = rivals.find(({ uci }) => uci.toLowerCase() === id.toLowerCase())
  if (!move) return { text: id, squares: [] }
  const attacks = session
    .values('target')
    .some(({ from, to }) => from === move.from && to === move.to)
  const castles = session.values('castling').some((castling) => castling.move === id)
  return {
    text: makeSan(move, { equipment, rivals, attacks, castles }),
    squares: [move.from, move.to],
  }
}

function phrase(
  session: ChessSession,
  equipment: Equipment,
  name: string,
  value: Json | undefined,
): Phrase | null {
  const piece =
    PIECE_VARIABLES.has(name) && typeof value === 'number' && session.get(value, 'piece')
  if (piece) {
    const nickname = session.values('nickname').find(({ role }) => role === piece.role)
    return { text: `${nickname?.name ?? piece.role} on ${piece.square}`, squares: [piece.square] }
  }
  // A drop comes from no square, so a text about one is not about this move.
  if (name === 'from' && value === OFF_BOARD) return null
  if (name === 'move' && typeof value === 'string') return movePhrase(session, equipment, value)
  return typeof value === 'string' || typeof value === 'number'
    ? { text: String(value), squares: [value] }
    : null
}

/** Words that a text may use though no condition binds them: what a NOT found, and the enemy on `to`. */
function implied(
  session: ChessSession,
  name: string,
  { to, enemy }: Bindings,
  blockers: readonly Fact[],
): Json | undefined {
  if (name === 'blocker') return blockers.find(({ attr }) => attr === 'piece')?.id
  if (name !== 'target') return undefined
  return session.facts('piece').find(({ value }) => value.square === to && value.colour === enemy)
    ?.id
}

/** Fills a rule's text from a match. Gives `null` rather than a sentence with a gap. */
export function sentence(
  { description }: Rulebook,
  session: ChessSession,
  rule: string,
  template: string,
  bindings: Bindings,
  blockers: readonly Fact[] = [],
): Reason | null {
  const named = new Map<string, Phrase | null>()
  const filled = template.replace(/\{(\w+)\}/g, (_, name: string) => {
    if (!named.has(name)) {
      const value = Object.hasOwn(bindings, name)
        ? bindings[name]
        : implied(session, name, bindings, blockers)
      named.set(name, phrase(session, description, name, value))
    }
    return named.get(name)?.text ?? ''
  })
  const text = filled.trimEnd()
  const phrases = [...named.values()]
  if (phrases.includes(null) || text === '') return null
  return {
    rule,
    text: /^[a-l][\dx]/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1),
    squares: [
      ...new Set(
        phrases.flatMap(
          (each) => each?.squares.filter((square) => isSquare(square, description)) ?? [],
        ),
      ),
    ],
  }
}
