import type { LogEvent } from '@paratype/rete'
import { IllegalMoveError, RulesError } from './errors'
import { refusal } from './explain/refusal'
import { chooseMove } from './move-choice'
import { attempt, playableMoves } from './moves'
import { makeFen, parseFen } from './notation/fen'
import { makeSan } from './notation/san'
import { auditPosition, loadPosition, piecesOf, readPosition } from './position'
import { rulebookFor, type ChessSession, type Rulebook } from './rules/rulebook'
import { expand, type Ruleset } from './rules/ruleset'
import { GAME } from './rules/schema'
import type { Colour, DrawMode, GameResult, Move, Piece, PlayedMove, SquareName } from './types'

export interface GameOptions {
  readonly presets?: readonly string[] | undefined
  readonly packs?: readonly unknown[] | undefined
  /** Plays exactly these productions, instead of `presets` and `packs`. */
  readonly ruleset?: Ruleset | undefined
  /** The default is the rules' own starting position. */
  readonly fen?: string | null | undefined
  readonly draws?: DrawMode | undefined
}

function rulebookOf({ presets = [], packs = [], ruleset }: GameOptions): Rulebook {
  if (ruleset) return rulebookFor(JSON.stringify(ruleset), () => ruleset)
  return rulebookFor(JSON.stringify([[...new Set(presets)].sort(), packs]), () =>
    expand(presets, packs),
  )
}

const engines = new WeakMap<Game, { session: ChessSession; rulebook: Rulebook }>()

/** For this package's own tools. A program sees only what `Game` shows. */
export const engineOf = (game: Game): { session: ChessSession; rulebook: Rulebook } =>
  engines.get(game) as { session: ChessSession; rulebook: Rulebook }

/** One game. It asks the productions what is legal and who has won, and decides neither. */
export class Game {
  readonly startFen: string
  readonly #rulebook: Rulebook
  readonly #session: ChessSession
  readonly #history: PlayedMove[] = []
  /** A resignation or an agreement, which is the last tick if there is one. */
  #endedByPlayers = false
  #legal: readonly Move[] | null = null

  constructor(options: GameOptions = {}) {
    const { fen, draws = 'automatic' } = options
    if (!['automatic', 'claim'].includes(draws)) {
      throw new RulesError(`draws is "automatic" or "claim", not ${JSON.stringify(draws)}.`)
    }
    this.#rulebook = rulebookOf(options)
    const start = this.#rulebook.blank.values('start')[0]?.fen ?? ''
    this.#session = loadPosition(this.#rulebook, parseFen(fen ?? start), draws)
    auditPosition(this.#session)
    this.startFen = this.fen()
    engines.set(this, { session: this.#session, rulebook: this.#rulebook })
  }

  /** Empty once the game is over. */
  legalMoves(): Move[] {
    return [...this.#legalMoves()]
  }

  /** Plays a move in UCI or SAN. Throws `IllegalMoveError`, and changes nothing, if it cannot. */
  play(text: string): PlayedMove {
    const session = this.#session
    const legal = this.#legalMoves()
    const castlings = session.values('castling')
    const castles = ({ uci }: Move): boolean => castlings.some(({ move }) => move === uci)
    const move = chooseMove(text, {
      legal,
      castles,
      objection: (written) => refusal(this.#rulebook, session, written)[0]?.text ?? '',
    })
    const colour = this.turn()
    attempt(session, move)
    const attacks = session.values('playedAttack').length > 0
    const removed = session
      .values('removal')
      .map(({ piece }) => ({ id: piece, ...session.get(piece, 'piece') }) as Piece)
    session.fire()
    this.#legal = null

    const rivals = castlings.length > 0 ? legal.filter((other) => !castles(other)) : legal
    const mark =
      this.result()?.winner === colour ? '#' : session.values('check').length > 0 ? '+' : ''
    const san = makeSan(move, { rivals, castles: castles(move), attacks }) + mark
    const { uci, role, from, to, promotion } = move
    const played = { uci, role, from, to, promotion, san, colour, removed }
    this.#history.push(played)
    return played
  }

  /** Takes back the resignation or agreement if there is one, and otherwise the last move. */
  undo(): void {
    if (!this.#endedByPlayers && this.#history.pop() === undefined) return
    this.#session.undo()
    this.#endedByPlayers = false
    this.#legal = null
  }

  resign(colour: Colour): void {
    if (!['white', 'black'].includes(colour)) {
      throw new IllegalMoveError(`"white" or "black" can resign, not ${JSON.stringify(colour)}.`)
    }
    this.#end(() => this.#session.insert(GAME, 'resigned', colour))
  }

  agreeDraw(): void {
    this.#end(() => this.#session.insert(GAME, 'drawAgreed', true))
  }

  result(): GameResult | null {
    const [result] = this.#session.values('result')
    if (result === undefined) return null
    return {
      winner: result.winner === 'none' ? null : (result.winner as Colour),
      reason: result.reason,
    }
  }

  turn(): Colour {
    return this.#session.get(GAME, 'turn') as Colour
  }

  pieces(): Piece[] {
    return piecesOf(this.#session)
  }

  /** The squares of kings that are in check. */
  checkedSquares(): SquareName[] {
    return this.#session.values('check').map(({ square }) => square)
  }

  history(): readonly PlayedMove[] {
    return [...this.#history]
  }

  fen(): string {
    return makeFen(readPosition(this.#rulebook, this.#session))
  }

  /** The sha256 of the state, as hex. */
  hash(): string {
    return this.#session.hash()
  }

  /** The engine's log of this game, after a sequence number. */
  events(since = 0): LogEvent[] {
    return this.#session.getSince(since)
  }

  #legalMoves(): readonly Move[] {
    return (this.#legal ??= playableMoves(this.#session))
  }

  #end(declare: () => void): void {
    if (this.result() !== null) throw new IllegalMoveError('The game is already over.')
    this.#session.transact(declare)
    this.#endedByPlayers = true
    this.#legal = null
  }
}
