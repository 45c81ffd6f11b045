import type { Game } from '../game/game'
import { pieceDiagrams, type PieceDiagram } from '../game/piece-diagrams'
import { startGame } from '../game/start'
import { chosenVariant } from '../packs/catalogue'
import type { Description } from '../vocabulary/equipment'
import type { RuleChoice } from '../vocabulary/pack'
import type { Marker, Piece } from '../vocabulary/types'
import { forSide, type Variant } from '../vocabulary/variant'
import { variantWords, type PieceWords, type VariantWords } from './variant-words'

export interface PagePiece extends PieceWords {
  readonly diagrams: readonly PieceDiagram[]
}

export interface VariantPage extends VariantWords {
  readonly equipment: Description
  readonly start: { readonly pieces: readonly Piece[]; readonly markers: readonly Marker[] }
  readonly pieces: readonly PagePiece[]
  /** The pack that declares it has facts or productions too, which the words know nothing of. */
  readonly hasOwnRules: boolean
}

/** One side's diagrams stand for both, unless the two move differently. */
function diagramsOf(game: Game, variant: Variant, { role, owners }: PieceWords): PieceDiagram[] {
  const moves = new Set(owners.map((colour) => forSide(variant.pieces[role]?.moves, colour)))
  return owners.slice(0, moves.size).flatMap((colour) => pieceDiagrams(game, { role, colour }))
}

/**
 * How the variant of some rules is played, without their presets and other packs. The words come
 * from its declaration, and the diagrams from what its productions derive.
 */
export function variantPage(choice: RuleChoice = {}): VariantPage {
  const variant = chosenVariant(choice)
  const pack = choice.packs?.find((each) => each.variant)
  const game = startGame(pack ? { packs: [pack], presets: pack.requires } : { variant: variant.id })
  const words = variantWords(variant)
  return {
    ...words,
    equipment: game.description(),
    start: { pieces: game.pieces(), markers: game.markers() },
    pieces: words.pieces.map((piece) => ({ ...piece, diagrams: diagramsOf(game, variant, piece) })),
    hasOwnRules: !!pack && pack.facts.length + pack.rules.length + pack.requires.length > 0,
  }
}
