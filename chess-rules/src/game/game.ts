import type { Fact, LogEvent } from '@paratype/rete'
import { descriptions } from '../explain/descriptions'
import { resultReasons } from '../explain/outcome'
import { permission } from '../explain/permission'
import { promotionRefusal, refusal } from '../explain/refusal'
import { playableMoves, wingOf } from '../kernel/playable-moves'
import { makeFen } from '../notation/fen'
import { chooseMove, type Choices } from '../notation/move-choice'
import { makeSan } from '../notation/san'
import type { Written } from '../notation/written'
import type { Rulebook } from '../packs/rulebook'
import type { Ending } from '../vocabulary/ending'
import type { Description } from '../vocabulary/equipment'
import { IllegalMoveError } from '../vocabulary/errors'
import { GAME } from '../vocabulary/schema'
import { neutralsOf, piecesOf, type ChessSession } from '../vocabulary/session'
import type {
  Colour,
  Explanation,
  GameResult,
  Marker,
  Move,
  Neutral,
  Piece,
  PlayedMove,
  Reason,
  Roll,
  SquareName,
  Status,
} from '../vocabulary/types'
import { attempt, effectsOfAttempt } from './attempt'
import { blamingRules } from './blaming-rules'
import { checkMark } from './check-mark'
import { ENGINE, type GameEngine } from './engine'
import { netChanges, type FactChange } from './fact-changes'
import { insertEnding } from './insert-ending'
import { displayOf, type Display } from './markers'
import { pocketsOf, readPosition } from './position'
import { rollsIn } from './rolls'
import { requireSound, SizeLimit } from './soundness'

/** What a game is made from: a session, and how it came to be where it is. */
export interface GameState extends GameEngine {
  readonly startFen: string
  readonly history: PlayedMove[]
  readonly ticks: number[]
}

/** One game. It asks the productions what is legal and who has won, and decides neither. */
export class Game {
  readonly startFen: string
  readonly #rulebook: Rulebook
  readonly #session: ChessSession
  readonly #seed: string | undefined
  readonly #sizeLimit: SizeLimit
  readonly #history: PlayedMove[]
  /** For each ply from 0, the engine's tick that reached it. */
  readonly #ticks: number[]
  /** Whether an `Ending` has been given. It is then the engine's last tick, and the first to be undone. */
  #endedByPlayers = false
  #seqBeforeLastChange: number
  #legal: readonly Move[] | null = null
  #display: Display | null = null

  constructor({ rulebook, session, seed, startFen, history, ticks }: GameState) {
    this.startFen = startFen
    this.#rulebook = rulebook
    this.#session = session
    this.#seed = seed
    this.#sizeLimit = new SizeLimit(session)
    this.#history = history
    this.#ticks = ticks
    this.#seqBeforeLastChange = this.#session.seq
    this.#requireUsable()
  }

  [ENGINE](): GameEngine {
    return { session: this.#session, rulebook: this.#rulebook, seed: this.#seed }
  }

  /** The board, the pieces and their letters. It is the same throughout a game. */
  description(): Description {
    return this.#rulebook.description
  }

  /** The next step's moves. Empty once the game is over. */
  legalMoves(): Move[] {
    return [...this.#legalMoves()]
  }

  /** Plays one step, in UCI or SAN. Throws `IllegalMoveError`, and changes nothing, if it cannot. */
  play(text: string): PlayedMove {
    const session = this.#session
    const legal = this.#legalMoves()
    const choices = this.#choices()
    const equipment = this.description()
    const move = chooseMove(text, choices)
    const wing = wingOf(session, move)
    const rivals = legal.filter((other) => other.to === move.to && !wingOf(session, other))
    const colour = this.turn()
    const { seq } = session
    const hasTurns = equipment.conventions.includes('turns')
    const reports = hasTurns ? session.values('reported') : []
    const { attacks, strikes, removed, markers } = blamingRules(() => {
      attempt(session, move)
      const effects = effectsOfAttempt(session, equipment)
      session.fire()
      return effects
    })
    this.#legal = this.#display = null
    try {
      this.#requireUsable()
    } catch (error) {
      session.undo()
      this.#legal = this.#display = null
      throw error
    }

    const san =
      makeSan(move, { equipment, rivals, wing, attacks }) + checkMark(session, equipment, colour)
    // V8 is slow to add keys to an object that a spread has made.
    const played = Object.assign({}, move, { san, colour, removed, markers })
    if (strikes) Object.assign(played, { isStrike: true })
    if (hasTurns) {
      const rolls = rollsIn(session, reports)
      Object.assign(played, this.turn() === colour && { continues: true }, rolls[0] && { rolls })
    }
    this.#history.push(played)
    this.#ticks.push(session.tick)
    this.#seqBeforeLastChange = seq
    return played
  }

  /** Why a move is legal or not, in the words of the productions that decide it. */
  explain(text: string): Explanation {
    const [rulebook, session] = [this.#rulebook, this.#session]
    let reasons: readonly Reason[] = []
    const objection = (written: Written): string => (
      (reasons = refusal(rulebook, session, written)),
      ''
    )
    const promotionObjection = (move: Move, written: Written): string | undefined =>
      (reasons = promotionRefusal(rulebook, session, move, written))[0]?.text
    return blamingRules(() => {
      try {
        const move = chooseMove(text, { ...this.#choices(), objection, promotionObjection })
        return { legal: true, reasons: permission(rulebook, session, move) }
      } catch (error) {
        if (!(error instanceof IllegalMoveError)) throw error
        const unreadable = [{ rule: 'notation', text: error.message, squares: [] }]
        return { legal: false, reasons: reasons.length > 0 ? reasons : unreadable }
      }
    })
  }

  /** Takes back the `Ending` if there is one, and otherwise the last step, with any roll that followed it. */
  undo(): void {
    if (!this.#endedByPlayers && this.#history.pop() === undefined) return
    this.#seqBeforeLastChange = this.#session.seq
    this.#session.undo()
    this.#ticks.length = this.#history.length + 1
    this.#endedByPlayers = false
    this.#legal = this.#display = null
  }

  resign(by: Colour): void {
    this.end({ type: 'resignation', by })
  }

  agreeDraw(): void {
    this.end({ type: 'agreement' })
  }

  /** Ends the game by something other than a move. */
  end(ending: Ending): void {
    if (this.result() !== null) throw new IllegalMoveError('The game is already over.')
    this.#session.transact(() => insertEnding(this.#session, ending))
    this.#endedByPlayers = true
    this.#legal = this.#display = null
  }

  /** Whether the productions end the game if a side's clock reads this. If so, pass `end` a `time`. */
  isOutOfTime(colour: Colour, msLeft: number): boolean {
    const session = this.#session
    return session.speculate(() => {
      session.insert(colour, 'timeLeft', msLeft)
      return session.values('result').some(({ reason }) => reason === 'time')
    })
  }

  /** A game of its own as this one stood after `ply` steps, restored from the engine's history. */
  at(ply: number): Game {
    const tick = this.#ticks[ply]
    if (tick === undefined)
      throw new RangeError(`This game has plies 0 to ${this.#history.length}, not ${ply}.`)
    return new Game({
      ...this[ENGINE](),
      session: this.#session.fork(tick),
      startFen: this.startFen,
      history: this.#history.slice(0, ply),
      ticks: this.#ticks.slice(0, ply + 1),
    })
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

  /** The pieces of neither side. */
  neutrals(): Neutral[] {
    return neutralsOf(this.#session)
  }

  /** What is wanted now, such as "Move 2 of 3", or `null` where that is simply the turn's one move. */
  prompt(): string | null {
    return this.#session.values('prompt')[0]?.text ?? null
  }

  /** The rolls of this turn so far, with those that came just before it. */
  rolls(): Roll[] {
    return rollsIn(this.#session)
  }

  /** The squares of kings that are in check. */
  checkedSquares(): SquareName[] {
    return this.#session.values('check').map(({ square }) => square)
  }

  /** What the rules want drawn on the board. */
  markers(): Marker[] {
    return [...this.#currentDisplay().markers]
  }

  statuses(): Status[] {
    return [...this.#currentDisplay().statuses]
  }

  /** The pieces in hand, or `null` if the rules have no pockets. */
  pockets(): Pick<Piece, 'role' | 'colour'>[] | null {
    return pocketsOf(this.#rulebook, this.#session)
  }

  /** What attacks each king that is in check. */
  explainCheck(): Reason[] {
    return this.#session
      .facts('check')
      .flatMap((check) => descriptions(this.#rulebook, this.#session, check))
  }

  /** Why the game ended as it did. Empty while it goes on. */
  explainResult(): Reason[] {
    return blamingRules(() => resultReasons(this.#rulebook, this.#session))
  }

  history(): readonly PlayedMove[] {
    return [...this.#history]
  }

  fen(): string {
    return makeFen(readPosition(this.#rulebook, this.#session), this.description())
  }

  /** The sha256 of the state, as hex. */
  hash(): string {
    return this.#session.hash()
  }

  /** The base facts: the whole state, and all that `hash` covers. */
  facts(): Fact[] {
    return this.#session.facts()
  }

  /** The engine's log of this game, after a sequence number. */
  events(since = 0): LogEvent[] {
    return this.#session.getSince(since)
  }

  /** The base facts that the last move or undo left different. A `value` of `null` is a retraction. */
  lastChanges(): FactChange[] {
    return netChanges(this.#session.getSince(this.#seqBeforeLastChange))
  }

  #choices(): Choices {
    return {
      equipment: this.description(),
      legal: this.#legalMoves(),
      wingOf: (move) => wingOf(this.#session, move),
      objection: (written) =>
        blamingRules(() => refusal(this.#rulebook, this.#session, written))[0]?.text ?? '',
      promotionObjection: (move, written) =>
        promotionRefusal(this.#rulebook, this.#session, move, written)[0]?.text,
    }
  }

  #legalMoves(): readonly Move[] {
    return (this.#legal ??= playableMoves(this.#session))
  }

  #currentDisplay(): Display {
    return (this.#display ??= blamingRules(() => displayOf(this.#session, this.description())))
  }

  /** Under a player's pack, makes sure that the position can be listed and drawn before it is kept. */
  #requireUsable(): void {
    if (this.#rulebook.trusted) return
    this.#sizeLimit.check()
    requireSound(this.#session, this.#legalMoves(), this.description())
    this.#currentDisplay()
  }
}
