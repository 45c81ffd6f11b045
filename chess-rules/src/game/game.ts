import type { Fact, LogEvent } from '@paratype/rete'
import { descriptions } from '../explain/objections'
import { decisiveOutcome } from '../explain/outcome'
import { permission } from '../explain/permission'
import { refusal } from '../explain/refusal'
import { playableMoves } from '../fide/playable-moves'
import { admit, type StartUnder } from '../gate/gate'
import { makeFen } from '../notation/fen'
import { chooseMove, type Choices } from '../notation/move-choice'
import { makeSan, type Written } from '../notation/san'
import { chosenPacks, findPreset } from '../packs/catalogue'
import { rulebookFor, type Rulebook } from '../packs/rulebook'
import { expand, type Ruleset } from '../packs/ruleset'
import type { Ending } from '../vocabulary/ending'
import { IllegalMoveError, RulesError } from '../vocabulary/errors'
import type { Pack } from '../vocabulary/pack'
import { GAME } from '../vocabulary/schema'
import { piecesOf, type ChessSession } from '../vocabulary/session'
import type {
  Colour,
  DrawMode,
  Explanation,
  GameResult,
  Marker,
  Move,
  Piece,
  PlayedMove,
  Reason,
  SquareName,
  Status,
} from '../vocabulary/types'
import { attempt, effectsOfAttempt } from './attempt'
import { engineOf, engines } from './engine'
import { netChanges, type FactChange } from './fact-changes'
import { shown } from './markers'
import { pocketsOf, readPosition } from './position'
import { blamingRules, insertEnding, startSession } from './session'
import { HoardWatch, requireSound } from './soundness'

export interface GameOptions {
  readonly presets?: readonly string[] | undefined
  readonly packs?: readonly unknown[] | undefined
  /** Plays exactly these productions, instead of `presets` and `packs`. */
  readonly ruleset?: Ruleset | undefined
  /** The default is the rules' own starting position. */
  readonly fen?: string | null | undefined
  readonly draws?: DrawMode | undefined
}

/** Marks the options of a game that tries out a pack before it has passed. */
const onTrial = new WeakSet<GameOptions>()

/** Starts games under one pack and the presets that it requires, without checking it. */
export const startUnder: StartUnder = (pack) => (fen) => {
  const options = { presets: pack.requires, packs: [pack], fen }
  onTrial.add(options)
  return new Game(options)
}

/** Gives a pack in full, once it has passed the vocabulary and its own examples. */
export const checkPack = (json: unknown, source?: string): Pack => admit(json, source, startUnder)

/** Marks the options of a game that has another's rules. */
const borrowed = new WeakMap<GameOptions, Rulebook>()

/** A new game under the same rules. */
export function restart(game: Game, fen: string | undefined): Game {
  const options = { fen }
  borrowed.set(options, engineOf(game).rulebook)
  return new Game(options)
}

function rulebookOf(options: GameOptions): Rulebook {
  const { presets = [], packs = [], ruleset } = options
  if (ruleset) return rulebookFor(JSON.stringify(ruleset), false, () => ruleset)
  if (!Array.isArray(presets) || !Array.isArray(packs))
    throw new RulesError('presets and packs are lists.')
  const choice = {
    presets,
    packs: onTrial.has(options) ? packs : packs.map((pack) => checkPack(pack)),
  }
  const key = chosenPacks(choice).map((pack) => (findPreset(pack.id) ? pack.id : pack))
  const trusted = key.every((part) => typeof part === 'string')
  return rulebookFor(JSON.stringify(key), trusted, () => expand(choice))
}

/** Marks the options of a game that `at` makes. */
const forks = new WeakMap<GameOptions, { source: Game; ply: number; tick: number }>()

/** One game. It asks the productions what is legal and who has won, and decides neither. */
export class Game {
  readonly startFen: string
  readonly #rulebook: Rulebook
  readonly #session: ChessSession
  readonly #hoardWatch: HoardWatch
  readonly #history: PlayedMove[]
  /** For each ply from 0, the engine's tick that reached it. */
  readonly #ticks: number[]
  /** An `Ending`, which is the last tick if there is one. */
  #endedByPlayers = false
  #seqBeforeLastChange: number
  #legal: readonly Move[] | null = null
  #display: ReturnType<typeof shown> | null = null

  constructor(options: GameOptions = {}) {
    const { fen, draws = 'automatic' } = options
    if (!['automatic', 'claim'].includes(draws)) {
      throw new RulesError(`draws is "automatic" or "claim", not ${JSON.stringify(draws)}.`)
    }
    const fork = forks.get(options)
    this.#rulebook = fork ? fork.source.#rulebook : (borrowed.get(options) ?? rulebookOf(options))
    const start = fork
      ? { session: fork.source.#session.fork(fork.tick), fen: fork.source.startFen }
      : startSession(this.#rulebook, fen, draws)
    this.#session = start.session
    this.#hoardWatch = new HoardWatch(start.session)
    this.startFen = start.fen
    this.#history = fork ? fork.source.#history.slice(0, fork.ply) : []
    this.#ticks = fork ? fork.source.#ticks.slice(0, fork.ply + 1) : [this.#session.tick]
    this.#seqBeforeLastChange = this.#session.seq
    this.#vet()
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
    const choices = this.#choices()
    const { castles } = choices
    const move = chooseMove(text, choices)
    const colour = this.turn()
    const { seq } = session
    const { attacks, removed, markers } = blamingRules(() => {
      attempt(session, move)
      const effects = effectsOfAttempt(session)
      session.fire()
      return effects
    })
    this.#legal = this.#display = null
    try {
      this.#vet()
    } catch (error) {
      session.undo()
      this.#legal = this.#display = null
      throw error
    }

    const rivals = legal.filter((other) => other.to === move.to && !castles(other))
    const mark =
      this.result()?.winner === colour ? '#' : session.values('check').length > 0 ? '+' : ''
    const san = makeSan(move, { rivals, castles: castles(move), attacks }) + mark
    const { uci, role, from, to, promotion } = move
    const played = { uci, role, from, to, promotion, san, colour, removed, markers }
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
    return blamingRules(() => {
      try {
        const move = chooseMove(text, { ...this.#choices(), objection })
        return { legal: true, reasons: permission(rulebook, session, move) }
      } catch (error) {
        if (!(error instanceof IllegalMoveError)) throw error
        const unreadable = [{ rule: 'fide/playable', text: error.message, squares: [] }]
        return { legal: false, reasons: reasons.length > 0 ? reasons : unreadable }
      }
    })
  }

  /** Takes back the `Ending` if there is one, and otherwise the last move. */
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

  /** A game of its own as this one stood after `ply` moves, restored from the engine's history. */
  at(ply: number): Game {
    const tick = this.#ticks[ply]
    if (tick === undefined)
      throw new RangeError(`This game has plies 0 to ${this.#history.length}, not ${ply}.`)
    const options = {}
    forks.set(options, { source: this, ply, tick })
    return new Game(options)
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

  /** What the rules want drawn on the board. */
  markers(): Marker[] {
    return [...this.#shown().markers]
  }

  statuses(): Status[] {
    return [...this.#shown().statuses]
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
    return decisiveOutcome(this.#session).flatMap((outcome) =>
      descriptions(this.#rulebook, this.#session, outcome),
    )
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
    const castlings = this.#session.values('castling')
    return {
      legal: this.#legalMoves(),
      castles: ({ uci }) => castlings.some(({ move }) => move === uci),
      objection: (written) =>
        blamingRules(() => refusal(this.#rulebook, this.#session, written))[0]?.text ?? '',
    }
  }

  #legalMoves(): readonly Move[] {
    return (this.#legal ??= playableMoves(this.#session))
  }

  #shown(): ReturnType<typeof shown> {
    return (this.#display ??= blamingRules(() => shown(this.#session)))
  }

  /** Under a player's pack, makes sure that the position can be listed and drawn before it is kept. */
  #vet(): void {
    if (this.#rulebook.trusted) return
    this.#hoardWatch.check()
    requireSound(this.#session, this.#legalMoves())
    this.#shown()
  }
}
