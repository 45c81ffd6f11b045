import { paceOf } from '../game/pace'
import { moveLabel } from '../notation/move-numbers'
import { RulesError } from '../vocabulary/errors'
import { Analysis } from './analysis'
import { nextNumber } from './next-number'
import { note } from './pgn/draft'
import { PGN_LIMITS } from './pgn/limits'
import type { RecordedMove, Variation } from './record'

/** A line that has been played, with the variations that are yet to be read for each of its steps. */
export interface PlayedLine<Source> extends Variation {
  readonly pending: ReadonlyMap<number, readonly Source[]>
}

/** Plays a variation, as a file has it, on `analysis`. It calls `beforeStep` before each step. */
export type PlayLine<Source> = (
  source: Source,
  analysis: Analysis,
  beforeStep: (isNull: boolean) => void,
) => PlayedLine<Source>

/** In moves: a null move starts a new game, and a refusal has its cause worked out. */
const SLOW_STEP_COST = 20

const TOO_MANY = `Its variations have more than ${PGN_LIMITS.variationPlies.toLocaleString('en')} half-moves.`
const MORE_LEFT_OUT = 'More variations were left out too.'

/** Replays a game's variations. One that cannot be played is left out, with a notice. */
class VariationReader<Source> {
  readonly notices: string[] = []
  private plies = 0
  private isSpent = false
  private readonly keepPace: () => void

  constructor(
    private readonly analysis: Analysis,
    private readonly playLine: PlayLine<Source>,
  ) {
    this.keepPace = paceOf(analysis.game)
  }

  /** Gives the moves of a line that starts at the board's position, with their variations. */
  complete({ moves, pending }: PlayedLine<Source>, depth: number): RecordedMove[] {
    const { analysis } = this
    const start = analysis.ply
    return moves.map((move, step) => {
      const sources = pending.get(step)
      if (!sources || this.isSpent) return move
      for (const { uci } of moves.slice(analysis.ply - start, step)) analysis.play(uci)
      const variations = sources.flatMap((source) => this.read(source, depth + 1))
      return variations.length > 0 ? { ...move, variations } : move
    })
  }

  private read(source: Source, depth: number): Variation[] {
    const { analysis } = this
    const start = analysis.ply
    const line = this.isSpent ? null : this.play(source, depth)
    analysis.backTo(start)
    if (!line) return []
    const [first, ...rest] = this.complete(line, depth)
    analysis.backTo(start)
    if (!first) return []
    const { variations: beside = [], ...own } = first
    return [{ ...(line.comment && { comment: line.comment }), moves: [own, ...rest] }, ...beside]
  }

  private play(source: Source, depth: number): PlayedLine<Source> | null {
    const { analysis } = this
    const { game } = analysis
    const place = moveLabel(nextNumber(game), game.description().appearance?.sides)
    try {
      if (depth > PGN_LIMITS.nesting)
        throw new Error(`Variations nest more than ${PGN_LIMITS.nesting} deep.`)
      return this.playLine(source, analysis, (isNull) => {
        this.plies += isNull ? SLOW_STEP_COST : 1
        if (this.plies > PGN_LIMITS.variationPlies) throw new RulesError(TOO_MANY)
        this.keepPace()
      })
    } catch (error) {
      const { message } = error as Error
      this.plies += SLOW_STEP_COST
      this.isSpent = error instanceof RulesError
      if (this.isSpent)
        this.notices.push(`The variations from ${place} on were left out. ${message}`)
      else note(this.notices, `A variation at ${place} was left out. ${message}`, MORE_LEFT_OUT)
      return null
    }
  }
}

/** The main line with its variations, and what to tell the player of those that could not be kept. If a format knows how many `writtenPlies` they have, too many are refused without a replay. */
export function readVariations<Source>(
  mainLine: PlayedLine<Source>,
  start: Analysis['start'],
  playLine: PlayLine<Source>,
  writtenPlies = 0,
): { moves: RecordedMove[]; notices: string[] } {
  if (mainLine.pending.size === 0) return { moves: mainLine.moves, notices: [] }
  if (writtenPlies > PGN_LIMITS.variationPlies)
    return {
      moves: mainLine.moves,
      notices: [`${TOO_MANY} They were left out: split the game to keep them.`],
    }
  const reader = new VariationReader(new Analysis(start), playLine)
  return { moves: reader.complete(mainLine, 0), notices: reader.notices }
}
