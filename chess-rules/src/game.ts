import type { LogEvent } from '@paratype/rete'
import { FenError, IllegalMoveError, RulesError } from './errors'
import { descriptions } from './explain/objections'
import { refusal } from './explain/refusal'
import { engines } from './game-engine'
import { shown } from './markers'
import { chooseMove } from './move-choice'
import { attempt, effectsOfAttempt, playableMoves } from './moves'
import { makeFen, parseFen } from './notation/fen'
import { makeSan } from './notation/san'
import { chosenPacks, findPreset } from './packs/catalogue'
import { admit, type StartUnder } from './packs/gate'
import type { Pack } from './packs/pack'
import { auditPosition, loadPosition, piecesOf, pocketsOf, readPosition } from './position'
import { rulebookFor, type ChessSession, type Rulebook } from './rules/rulebook'
import { expand, type Ruleset } from './rules/ruleset'
import { GAME } from './rules/schema'
import { requireSound } from './soundness'
import type {
  Colour,
  DrawMode,
  GameResult,
  Marker,
  Move,
  Piece,
  PlayedMove,
  Reason,
  SquareName,
  Status,
} from './types'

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

/** An error from the engine means that a pack has run away or derived nonsense. */
function blamingRules<T>(work: () => T): T {
  try {
    return work()
  } catch (cause) {
    if ([FenError, IllegalMoveError, RulesError].some((own) => cause instanceof own)) throw cause
    throw new RulesError((cause as Error).message, { cause })
  }
}

/** One game. It asks the productions what is legal and who has won, and decides neither. */
export class Game {
  readonly startFen: string
  readonly #rulebook: Rulebook
  readonly #session: ChessSession
  readonly #history: PlayedMove[] = []
  /** A resignation or an agreement, which is the last tick if there is one. */
  #endedByPlayers = false
  #legal: readonly Move[] | null = null
  #display: ReturnType<typeof shown> | null = null

  constructor(options: GameOptions = {}) {
    const { fen, draws = 'automatic' } = options
    if (!['automatic', 'claim'].includes(draws)) {
      throw new RulesError(`draws is "automatic" or "claim", not ${JSON.stringify(draws)}.`)
    }
    this.#rulebook = rulebookOf(options)
    this.#session = blamingRules(() => {
      const start = this.#rulebook.blank.values('start')
      if (start.length > 1 && !fen) throw new RulesError('Two packs each set a starting position.')
      const session = loadPosition(this.#rulebook, parseFen(fen ?? start[0]?.fen ?? ''), draws)
      auditPosition(session)
      return session
    })
    this.#vet()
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

    const rivals = castlings.length > 0 ? legal.filter((other) => !castles(other)) : legal
    const mark =
      this.result()?.winner === colour ? '#' : session.values('check').length > 0 ? '+' : ''
    const san = makeSan(move, { rivals, castles: castles(move), attacks }) + mark
    const { uci, role, from, to, promotion } = move
    const played = { uci, role, from, to, promotion, san, colour, removed, markers }
    this.#history.push(played)
    return played
  }

  /** Takes back the resignation or agreement if there is one, and otherwise the last move. */
  undo(): void {
    if (!this.#endedByPlayers && this.#history.pop() === undefined) return
    this.#session.undo()
    this.#endedByPlayers = false
    this.#legal = this.#display = null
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

  /** Why the game ended as it did. Empty while it goes on. */
  explainResult(): Reason[] {
    return this.#session
      .facts('result')
      .slice(0, 1)
      .flatMap((result) => descriptions(this.#rulebook, this.#session, result))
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

  #shown(): ReturnType<typeof shown> {
    return (this.#display ??= blamingRules(() => shown(this.#session)))
  }

  /** Under a player's pack, makes sure that the position can be listed and drawn before it is kept. */
  #vet(): void {
    if (this.#rulebook.trusted) return
    requireSound(this.#session, this.#legalMoves())
    this.#shown()
  }

  #end(declare: () => void): void {
    if (this.result() !== null) throw new IllegalMoveError('The game is already over.')
    this.#session.transact(declare)
    this.#endedByPlayers = true
    this.#legal = this.#display = null
  }
}
