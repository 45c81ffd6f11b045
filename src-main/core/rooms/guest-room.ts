import {
  fromHost,
  type Envelope,
  type FromHost,
  type GameState,
  type LinkFailure,
  type Offer,
  type Proposal,
} from '@paratype/relay'
import { errorMessage } from '../error-message'
import { LiveGame } from '../live-game'
import { mintGameId } from '../saves/game-id'
import { failureText } from './failure-text'
import { checkHash, followEnding, followMove, followState, Mismatch } from './guest-game'
import { mintKey, proofOf, type Nonces } from './proof'
import { checkProposal, checkTurn, declinedText } from './proposals'
import { opposite, Room, type Table } from './room'
import type { GuestRecord } from './seat-record'
import { StateAssembly, type StatePart } from './state-transfer'

type Message<Type> = Extract<FromHost, { type: Type }>

/** How long a first join may go without progress. */
const JOIN_PATIENCE_MS = 15_000

export function newGuestRecord(
  { platform }: Table,
  code: string,
  relay: string | null,
): GuestRecord {
  const [token, secret] = [mintKey(platform), mintKey(platform)]
  const blank = { game: '', seq: 0, offer: null, confirmed: 0, consent: null, resigned: false }
  return {
    role: 'guest',
    code,
    token,
    secret,
    relay: relay ?? '',
    discovered: relay === null,
    ...blank,
  }
}

/** The guest's side of a room. It shows its own moves at once, and checks all of the host's. */
export class GuestRoom extends Room {
  protected readonly role = 'guest'
  private nonce = ''
  private proof = ''
  private assembly = new StateAssembly()
  /** A state has been asked for, and what the host sends before it is out of date. */
  private awaiting: 'changes' | 'everything' | null = null
  private lastFailure: LinkFailure = { code: 'host-away', detail: '', retryable: true }
  private cancelPatience: () => void = () => undefined

  constructor(
    table: Table,
    public game: LiveGame | null,
    private readonly record: GuestRecord,
  ) {
    super(table, record.code)
    const { discover, fallbackRelay } = table.platform.network
    const known = (): Promise<string[]> => Promise.resolve(record.relay ? [record.relay] : [])
    const nearby = async (): Promise<string[]> => [...(await discover()), fallbackRelay]
    this.connect(record.token, record.discovered ? [known, nearby] : [known])
    this.renewPatience()
  }

  get begun(): boolean {
    return this.game !== null
  }

  protected get offer(): Offer {
    return this.record.offer
  }

  protected get seq(): number {
    return this.record.seq
  }

  private get live(): LiveGame {
    return this.game as LiveGame
  }

  /** The move that is on our board, and that the host has not confirmed. */
  private get pending(): string | undefined {
    return this.game?.uciMoves[this.record.confirmed]
  }

  move(uci: string): void {
    checkTurn(this.live, this.live.seat ?? 'black')
    this.live.play(uci)
    this.save()
    this.sendPending()
  }

  resign(): void {
    this.requireInStep()
    if (this.live.chess.result() !== null) throw new Error('The game is over.')
    this.record.resigned = true
    this.save()
    this.post({ type: 'game.resign', game: this.record.game })
  }

  propose(kind: Proposal): void {
    this.requireInStep()
    if (this.offer?.kind !== kind) checkProposal(this.live, kind, this.live.seat ?? 'black')
    this.consentTo(kind)
    this.post({ type: 'game.propose', kind })
  }

  answer(accept: boolean): void {
    this.requireInStep()
    if (this.offer === null || this.offer.by === this.live.seat)
      throw new Error('There is no offer to answer.')
    if (accept) this.consentTo(this.offer.kind)
    this.post({ type: 'game.answer', accept })
  }

  protected onSeated(address: string): void {
    this.record.relay = address
  }

  protected onPaired(): void {
    const { platform } = this.table
    this.nonce = mintKey(platform)
    this.assembly = new StateAssembly()
    const secret = this.begun ? undefined : this.record.secret
    this.post({ type: 'room.hello', app: platform.version, nonce: this.nonce, secret })
  }

  protected onEarlyFailure(failure: LinkFailure): void {
    this.lastFailure = failure
    // Once a host has been met, a lost connection is worth waiting out.
    const worthWaiting = failure.retryable || (this.nonce !== '' && failure.code !== 'room-full')
    if (!worthWaiting || failure.code.startsWith('too-many')) this.giveUp()
  }

  protected onFrame(frame: Envelope): void {
    const parsed = fromHost.safeParse(frame)
    if (!parsed.success) return this.log('warn', 'message refused', { type: frame.type })
    const message = parsed.data
    if (message.type === 'room.challenge') return this.meet(message)
    if (message.type === 'error') return this.onError(message, frame.seq)
    if (!this.trusted) return
    if (message.type === 'game.end' && message.closed) return this.onGoodbye(message.closed)
    if (message.type === 'game.state') return this.receivePart(message, frame.seq)
    if (!this.begun || this.awaiting !== null || frame.seq <= this.seq) return
    if (frame.seq > this.seq + 1) return this.sync('changes')
    this.following(frame.seq, () => this.applyChange(message))
  }

  private meet({ nonce, proof }: Message<'room.challenge'>): void {
    const nonces: Nonces = { guest: this.nonce, host: nonce }
    if (this.trusted) return
    if (proof !== proofOf('host', this.record.secret, nonces)) {
      this.log('warn', 'the host does not know the secret')
      return this.reconnectLater()
    }
    this.proof = proofOf('guest', this.record.secret, nonces)
    this.trust()
    this.sync(this.begun ? 'changes' : 'everything')
  }

  /** Someone else holds the host's seat. The real host may yet take it back, or be on another relay. */
  private reconnectLater(): void {
    const { nonce } = this
    this.table.platform.after(2000, () =>
      this.later(() => this.nonce === nonce && !this.trusted && this.reconnect()),
    )
  }

  private sync(wanted: 'changes' | 'everything'): void {
    this.awaiting = wanted
    this.post({
      type: 'game.sync',
      proof: this.proof,
      game: wanted === 'changes' ? this.record.game : null,
    })
  }

  private onError({ code, message, uci }: Message<'error'>, seq: number): void {
    if (!this.begun) {
      if (code === 'version-mismatch') this.end(message)
      if (code === 'room-full')
        this.end(failureText({ code, detail: '', retryable: false }, this.code, null))
    } else if (code === 'version-mismatch') this.end(message)
    else if (this.trusted && uci !== undefined && uci === this.pending && seq <= this.seq) {
      this.live.undo()
      this.save()
      this.table.tell(`The host refused your move. ${message}`)
    }
  }

  private receivePart(part: StatePart, seq: number): void {
    if (!this.assembly.add(part)) return
    this.renewPatience()
    const { transfer, index, parts } = part
    if (index + 1 === parts && !this.following(seq, () => this.applyState(this.assembly.read())))
      return
    this.post({ type: 'game.ack', transfer, index })
    this.sendPending()
  }

  private applyChange(change: Message<'game.delta' | 'game.offer' | 'game.end'>): void {
    const { live, record, pending } = this
    if (change.type === 'game.offer') {
      const mine = record.offer?.by === live.seat ? record.offer : null
      if (mine && change.offer === null) this.table.mention(declinedText(mine.kind))
      record.offer = change.offer
      return
    }
    if (change.type === 'game.end') {
      if (pending !== undefined) live.undo()
      followEnding(live, change.ending ?? null, record)
      if (live.chess.result() === null) throw new Mismatch('it ends a game that goes on')
    } else {
      if (pending !== undefined && pending !== change.uci) live.undo()
      if (pending !== change.uci) followMove(live, change.uci, pending)
      checkHash(live, change.hash)
    }
    live.setClock(change.clock)
    record.confirmed = live.uciMoves.length
    record.offer = null
  }

  private applyState(state: GameState): void {
    const { game, record, pending } = this
    if (game !== null && state.game === record.game) {
      if (pending !== undefined) game.undo()
      const known = game.uciMoves.join()
      // After a mismatch the fault may be ours, so the game is worked out anew from its moves.
      if (this.awaiting === 'everything') game.rebuild()
      followState(game, state, record, pending)
      game.setClock(state.clock)
      record.confirmed = game.uciMoves.length
      if (pending !== undefined && game.uciMoves.join() === known && !game.ending)
        game.play(pending)
    } else this.adoptGame(state, game)
    if (record.consent !== null) this.setPremove(null)
    record.offer = state.offer
    if (state.from === 0 || this.awaiting === 'changes') this.awaiting = null
  }

  /** The first game of the room, or a rematch. It gets an id of our own, so it replaces no save. */
  private adoptGame(state: GameState, finished: LiveGame | null): void {
    const { platform } = this.table
    const { record } = this
    if (!state.setup) throw new Mismatch('it comes without its rules')
    const game = LiveGame.fromSetup(mintGameId(platform), platform.now(), state.setup)
    game.seat = state.guestColour
    if (finished) {
      const sameRules = JSON.stringify(game.rules) === JSON.stringify(finished.rules)
      const agreed =
        record.consent === 'rematch' && sameRules && finished.seat === opposite(game.seat)
      if (!agreed) throw new Error('it is another game, which you did not agree to')
    }
    followState(game, state, finished && { consent: null, resigned: false })
    if (finished) {
      game.swapPlayersOf(finished)
      finished.room = undefined
      this.table.shelve(finished)
    }
    game.setClock(state.clock)
    this.game = game
    Object.assign(record, { game: state.game, confirmed: game.uciMoves.length, resigned: false })
    this.cancelPatience()
  }

  /** Applies something from the host. If that fails, our game is put back as it was. */
  private following(seq: number, apply: () => void): boolean {
    const { record } = this
    const restore = this.game?.checkpoint()
    try {
      apply()
    } catch (error) {
      this.log('warn', 'could not follow the host', { seq, reason: errorMessage(error) })
      restore?.()
      if (error instanceof Mismatch && this.awaiting !== 'everything') this.sync('everything')
      else {
        this.sayGoodbye('left')
        this.end(
          `The host's game breaks the rules: ${errorMessage(error).replace(/\.$/, '')}. You have left the room.`,
        )
      }
      return false
    }
    const standing = record.offer?.by === this.live.seat && record.offer?.kind === record.consent
    if (seq > record.seq && !standing) record.consent = null
    record.seq = seq
    this.save()
    return true
  }

  private sendPending(): void {
    const { pending } = this
    if (pending !== undefined && this.trusted && this.awaiting === null)
      this.post({ type: 'game.move', uci: pending })
  }

  private requireInStep(): void {
    if (!this.trusted || this.awaiting !== null)
      throw new Error('That has to wait until the connection is back.')
    if (this.pending !== undefined)
      throw new Error('That has to wait until your move has reached the host.')
  }

  private consentTo(kind: Proposal): void {
    this.record.consent = kind
    this.save()
  }

  private renewPatience(): void {
    this.cancelPatience()
    if (this.begun) return
    this.cancelPatience = this.table.platform.after(JOIN_PATIENCE_MS, () =>
      this.later(() => this.begun || this.giveUp()),
    )
  }

  private giveUp(): void {
    const { discovered, relay } = this.record
    this.cancelPatience()
    this.end(failureText(this.lastFailure, this.code, discovered ? null : relay))
  }

  private save(): void {
    this.live.room = this.record
    this.table.keep(this.live)
  }
}
