import type { Bindings, Fact } from '@paratype/rete'
import type { ChessSession } from '../rules/rulebook'
import { isSquare } from '../squares'
import type { Reason } from '../types'

/** Variables that hold a piece, and read as "rook on e8". `blocker` is the piece that `whyNot` found. */
const PIECE_VARIABLES = new Set([
  'piece',
  'attacker',
  'victim',
  'blocker',
  'king',
  'rook',
  'screen',
])

/** Fills a rule's text from a match. Gives `null` rather than a sentence with a gap. */
export function sentence(
  session: ChessSession,
  rule: string,
  template: string,
  bindings: Bindings,
  blockers: readonly Fact[] = [],
): Reason | null {
  const squares = new Set<string>()
  const gaps: string[] = []
  const blocker = blockers.find(({ attr }) => attr === 'piece')?.id
  const text = template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = Object.hasOwn(bindings, name)
      ? bindings[name]
      : name === 'blocker'
        ? blocker
        : undefined
    const piece =
      PIECE_VARIABLES.has(name) && typeof value === 'number' && session.get(value, 'piece')
    const square = piece ? piece.square : value
    if (isSquare(square)) squares.add(square)
    if (piece) return `${piece.role} on ${piece.square}`
    if (typeof value === 'string' || typeof value === 'number') return String(value)
    gaps.push(name)
    return ''
  })
  if (gaps.length > 0) return null
  return {
    rule,
    text: /^[a-h][1-8]/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1),
    squares: [...squares],
  }
}
