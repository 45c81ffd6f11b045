// What the rules make of a position that a player is setting up.
import { makeFen, parseFen } from '../notation/fen'
import { sideName } from '../notation/move-numbers'
import type { Rulebook } from '../packs/rulebook'
import { rulebookOfChoice } from '../packs/rulebook-cache'
import type { Description } from '../vocabulary/equipment'
import { FenError, RulesError } from '../vocabulary/errors'
import type { RuleChoice } from '../vocabulary/pack'
import type { ChessSession } from '../vocabulary/session'
import { isSquare } from '../vocabulary/squares'
import type { Colour, GameResult, Marker, SquareName } from '../vocabulary/types'
import { arrangementIn, fittingSetup, marksPromoted, type Arrangement } from './arrangement'
import { blamingRules } from './blaming-rules'
import { auditPosition, flawsIn } from './flaws'
import { Game } from './game'
import { displayOf } from './markers'
import { loadPosition, readPosition } from './position'
import {
  castlingSides,
  grantRights,
  openEnPassant,
  possibleEnPassant,
  possibleRights,
  type Right,
} from './possible-rights'
import { seededState } from './seeded-state'
import { numberedFen } from './starting-state'

export interface Review {
  readonly description: Description
  /** Of what the rules have a place for. A game that starts from it has exactly this position. */
  readonly fen: string
  /** Sentences on why the position is impossible. */
  readonly flaws: readonly string[]
  /** The squares that they name. */
  readonly flawedSquares: readonly SquareName[]
  readonly checkedSquares: readonly SquareName[]
  readonly markers: readonly Marker[]
  /** How the game has ended, if it has before its first move. */
  readonly outcome: GameResult | null
  /** What is wanted first, unless that is simply a move. */
  readonly prompt: string | null
  readonly castlingSides: readonly Colour[]
  readonly rights: readonly Right[]
  /** `null` if the rules have no such capture. `chosen` is empty or one of `possible`. */
  readonly enPassant: {
    readonly chosen: readonly SquareName[]
    readonly possible: readonly (readonly SquareName[])[]
  } | null
  /** Whether a piece can be marked as promoted. */
  readonly marksPromoted: boolean
}

/**
 * The position of a FEN, even an impossible one, or else the rules' own start. Throws `FenError` if
 * the FEN cannot be read, or has something that the rules have no place for.
 */
export function arrangementOf(
  choice: RuleChoice,
  { fen, startNumber }: { fen?: string | undefined; startNumber?: number | undefined } = {},
): Arrangement {
  const rulebook = rulebookOfChoice(choice)
  const { description, blank } = rulebook
  const own = (): string =>
    startNumber === undefined
      ? (blank.values('start')[0]?.fen ?? '')
      : numberedFen(rulebook, startNumber)
  return blamingRules(() => {
    const setup = parseFen(fen ?? own(), description)
    const session = loadPosition(rulebook, setup, 'automatic')
    const isForeign =
      (!description.pocketRoles && session.values('pocketed').length > 0) ||
      (!description.pocketRoles && session.values('promoted').length > 0) ||
      (!description.conventions.includes('check-counts') && session.facts('checksGiven').length > 0)
    if (isForeign) auditPosition(session, description)
    return arrangementIn(rulebook, session)
  })
}

/** With the rights and the en passant square that the position allows, and no others. */
function fenOf(arrangement: Arrangement, rulebook: Rulebook): string {
  const { description } = rulebook
  const setup = fittingSetup(arrangement, rulebook)
  const session = loadPosition(rulebook, setup, 'automatic')
  const enPassant = openEnPassant(session, description, arrangement.enPassant)
  grantRights(session, arrangement)
  return makeFen({ ...readPosition(rulebook, session), enPassant }, description)
}

const asSentence = (clause: string): string =>
  clause.charAt(0).toUpperCase() + clause.slice(1).replace(/\.?$/, '.')

function possibleEnPassantIn(rulebook: Rulebook, session: ChessSession): Review['enPassant'] {
  if (session.values('takesEnPassant').length === 0) return null
  const position = readPosition(rulebook, session)
  const chosen = position.enPassant
  const without = loadPosition(rulebook, { ...position, enPassant: [] }, 'automatic')
  // After a turn of several moves, a FEN may name several pawns at once.
  const fields = [...possibleEnPassant(without, rulebook.description), chosen]
  const distinct = new Map(fields.map((field) => [field.join(), field]))
  distinct.delete('')
  return { chosen, possible: [...distinct.values()] }
}

function reviewFen(fen: string, rulebook: Rulebook): Review {
  const { description } = rulebook
  const session = loadPosition(rulebook, parseFen(fen, description), 'automatic')
  const sides = description.appearance?.sides
  const flaws = flawsIn(session, description, (colour) => sideName(colour, sides))
  const game = flaws.length === 0 ? new Game(seededState(rulebook, { fen })) : null
  const named = flaws.join(' ').match(/\b[a-z]\d+\b/g) ?? []
  return {
    description,
    fen,
    flaws: flaws.map(asSentence),
    flawedSquares: named.filter((square) => isSquare(square, description)),
    checkedSquares: session.values('check').map(({ square }) => square),
    markers: displayOf(session, description).markers,
    outcome: game?.result() ?? null,
    // What follows a roll is not known until the game has its seed.
    prompt: description.conventions.includes('chance') ? null : (game?.prompt() ?? null),
    castlingSides: castlingSides(session),
    rights: possibleRights(session, description),
    enPassant: possibleEnPassantIn(rulebook, session),
    marksPromoted: marksPromoted(rulebook),
  }
}

/** A position that no FEN can hold, or that takes the rules past their limits, is one more that is impossible. */
export function reviewArrangement(choice: RuleChoice, arrangement: Arrangement): Review {
  const rulebook = rulebookOfChoice(choice)
  const { description } = rulebook
  try {
    return blamingRules(() => reviewFen(fenOf(arrangement, rulebook), rulebook))
  } catch (error) {
    if (!(error instanceof FenError || error instanceof RulesError)) throw error
    const cause = error.message.replace(/^\w+ FEN: it/, 'Its FEN')
    return {
      description,
      fen: makeFen(fittingSetup(arrangement, rulebook), description),
      flaws: [`These rules cannot play this position. ${asSentence(cause)}`],
      ...{ flawedSquares: [], checkedSquares: [], markers: [], outcome: null, prompt: null },
      ...{ castlingSides: castlingSides(rulebook.blank), rights: [], enPassant: null },
      marksPromoted: marksPromoted(rulebook),
    }
  }
}
