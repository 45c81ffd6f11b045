import { faceOf, promotionsOf, sanLetterOf } from '../variants/kinds'
import { startOf } from '../variants/start'
import { COLOURS, type Colour, type Role } from '../vocabulary/types'
import type { Variant } from '../vocabulary/variant'
import { drawingWords, winningWords } from './ending-words'
import { sentences, sideName } from './phrases'
import { pieceWords } from './piece-words'
import { pocketWords, promotionWords, startWords, turnWords } from './play-words'

export interface PieceWords {
  readonly role: Role
  /** The sides that can come to have one. */
  readonly owners: readonly Colour[]
  /** In a FEN. */
  readonly letter: string
  /** In a written move, which for a pawn has none. */
  readonly sanLetter: string
  readonly sentences: readonly string[]
}

export interface PageSection {
  readonly title: string
  readonly sentences: readonly string[]
}

export interface VariantWords {
  readonly name: string
  readonly description: string
  readonly sides: Readonly<Record<Colour, string>>
  readonly setup: readonly string[]
  readonly pieces: readonly PieceWords[]
  /** Only those with something to say. */
  readonly sections: readonly PageSection[]
}

function rolesOpenTo(variant: Variant, colour: Colour): Set<Role> {
  const { pieces, pockets } = startOf(variant)
  const held = [...pieces, ...pockets].filter(
    (piece) => piece.colour === colour || variant.capturesToPocket,
  )
  const roles = new Set(held.map(({ role }) => role))
  // A set's iterator also visits what is added on the way.
  for (const role of roles)
    for (const next of [faceOf(variant, role) ?? [], promotionsOf(variant, role, colour)].flat())
      roles.add(next)
  return roles
}

/** A declaration in words. It compiles nothing. */
export function variantWords(variant: Variant): VariantWords {
  const open = { white: rolesOpenTo(variant, 'white'), black: rolesOpenTo(variant, 'black') }
  const sections = Object.entries({
    Winning: winningWords,
    [variant.tieBreak ? 'When nobody wins outright' : 'Draws']: drawingWords,
    Promotion: promotionWords,
    [variant.drops ? 'Drops' : 'Gating']: pocketWords,
    'Other rules': turnWords,
  }).map(([title, say]) => ({ title, sentences: sentences(say(variant)) }))
  return {
    name: variant.name,
    description: variant.description,
    sides: { white: sideName(variant, 'white'), black: sideName(variant, 'black') },
    setup: sentences(startWords(variant)),
    pieces: Object.entries(variant.pieces).map(([role, piece]) => {
      const having = COLOURS.filter((colour) => open[colour].has(role))
      const owners = having.length > 0 ? having : COLOURS
      const said = pieceWords(variant, role, owners)
      return { role, owners, letter: piece.letter, sanLetter: sanLetterOf(piece), sentences: said }
    }),
    sections: sections.filter((section) => section.sentences.length > 0),
  }
}
