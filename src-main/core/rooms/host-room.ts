import type { Colour, Ending } from '@paratype/chess'
import {
  fromGuest,
  mintRoomCode,
  type Envelope,
  type FromGuest,
  type FromHost,
  type LinkFailure,
  type Offer,
  type Proposal,
} from '@paratype/relay'
import { errorMessage } from '../error-message'
import { LiveGame } from '../live-game'
import type { Platform } from '../platform'
import { withStart } from '../rules/chosen-rules'
import { mintGameId } from '../saves/game-id'
import { failureText, versionText } from './failure-text'
import { mintKey, proofOf, type Nonces } from './proof'
import { checkProposal, checkTurn, declinedText, pliesToTakeBack } from './proposals'
import { opposite, Room, type Table } from './room'
import type { HostRecord } from './seat-record'
import { splitState, type StatePart } from './state-transfer'

type Message<Type> = Extract<FromGuest, { type: Type }>

export function newHostRecord(
  platform: Platform,
  game: LiveGame,
  relay: HostRecord['relay'],
): HostRecord {
  return {
    role: 'host',
    code: mintRoomCode(platform.randomBytes),
    token: mintKey(platform),
    game: mintKey(platform),
    relay,
    secret: null,
    guestSeated: false,
    seq: 0,
    positionSeq: 0,
    moveSeqs: game.uciMoves.map(() => 0),
    offer: null,
  }
}

/** The host's side of a room. Its game is the authority. */
export class HostRoom extends Room {
  protected readonly role = 'host'
  /** The relay has given this room its code, so the game is the current one. */
  private open: boolean
  private nonces: Nonces | null = null
  /** What the guest is known to have. */
  private guestHas: { readonly game: string | null; readonly seq: number } = { game: null, seq: 0 }
  private sending: {
    readonly parts: StatePart[]
    readonly game: string
    readonly seq: number
    next: number
  } | null = null
  private transfers = 0

  constructor(
    table: Table,
    private live: LiveGame,
    private colour: Colour,
    private readonly record: HostRecord,
    private readonly address: string,
  ) {
    super(table, record.code)
    this.open = record.secret !== null
    this.connect(record.token, [() => Promise.resolve([address])])
  }

  get game(): LiveGame | null {
    return this.open ? this.live : null
  }

  get begun(): boolean {
    return this.record.guestSeated
  }

  protected get offer(): Offer {
    return this.record.offer
  }

  protected get seq(): number {
    return this.record.seq
  }

  move(uci: string, by = this.colour): void {
    const { live, record } = this
    const { monotonicMs } = this.table.platform
    checkTurn(live, by)
    const started = monotonicMs()
    const delta = live.play(uci)
    this.log('info', 'move accepted', { by, uci: delta.uci, tickMs: monotonicMs() - started })
    const clock = live.readClock(record.moveSeqs.length)
    record.moveSeqs.push(record.seq + 1)
    this.changePosition({ type: 'game.delta', ...delta, hash: live.chess.hash(), clock })
    if (live.chess.result() !== null) this.announceEnd()
  }

  resign(by = this.colour): void {
    this.finish({ type: 'resignation', by })
  }

  override flag(by: Colour): void {
    this.finish({ type: 'time', by })
  }

  propose(kind: Proposal, by = this.colour): void {
    const { offer } = this.record
    if (offer?.kind === kind) return offer.by === by ? undefined : this.answer(true, by)
    checkProposal(this.live, kind, by)
    this.record.offer = { kind, by }
    this.change({ type: 'game.offer', offer: this.record.offer })
  }

  answer(accept: boolean, by = this.colour): void {
    const { offer } = this.record
    if (offer === null || offer.by === by) throw new Error('There is no offer to answer.')
    if (!accept) {
      if (by !== this.colour) this.table.mention(declinedText(offer.kind))
      this.record.offer = null
      this.change({ type: 'game.offer', offer: null })
    } else if (offer.kind === 'draw') {
      this.finish({ type: 'agreement' })
    } else {
      if (offer.kind === 'rematch') this.startRematch()
      else
        for (let plies = pliesToTakeBack(this.live, offer.by); plies > 0; plies--) this.live.undo()
      this.setPremove(null)
      this.record.moveSeqs.length = this.live.uciMoves.length
      this.changePosition(null)
    }
  }

  protected onSeated(): void {
    if (this.open) return
    this.open = true
    this.save()
  }

  protected onPaired(): void {
    this.nonces = this.sending = null
  }

  protected override onAlone(): void {
    // Someone who came and went without the game must not keep the seat from the next.
    if (!this.begun) this.post({ type: 'room.kick' })
  }

  protected onEarlyFailure(failure: LinkFailure): void {
    // A room whose code is out waits for its relay to come back, and says that it is connecting.
    if (!this.open) this.end(failureText(failure, this.code, this.address))
  }

  protected onFrame(frame: Envelope): void {
    const parsed = fromGuest.safeParse(frame)
    if (!parsed.success)
      return this.refuse(frame, 'bad-message', 'The host did not understand that message.')
    const message = parsed.data
    if (message.type === 'room.hello') return this.greet(message, frame)
    if (message.type === 'game.sync') return this.admit(message, frame)
    if (!this.trusted) return
    if (message.type === 'game.ack') return this.continueTransfer(message)
    if (message.type === 'game.end')
      return this.begun && message.closed ? this.onGoodbye(message.closed) : undefined
    try {
      if (this.begun) this.applyIntent(message, frame.seq)
    } catch (error) {
      const uci = message.type === 'game.move' ? message.uci : undefined
      this.refuse(frame, uci === undefined ? 'refused' : 'illegal-move', errorMessage(error), uci)
    }
  }

  /** An intent that was made before the last change is late or a repeat, and does nothing. */
  private applyIntent(
    intent: Message<'game.move' | 'game.resign' | 'game.propose' | 'game.answer'>,
    seq: number,
  ): void {
    const { record } = this
    const guest = opposite(this.colour)
    if (intent.type === 'game.resign') {
      if (intent.game === record.game && this.live.chess.result() === null) this.resign(guest)
    } else if (seq > record.seq) throw new Error('The game has not got that far.')
    else if (intent.type === 'game.move') {
      if (seq >= record.positionSeq) this.move(intent.uci, guest)
    } else if (seq < record.seq) return
    else if (intent.type === 'game.propose') this.propose(intent.kind, guest)
    else this.answer(intent.accept, guest)
  }

  private greet({ app, nonce, secret }: Message<'room.hello'>, frame: Envelope): void {
    const { record } = this
    const { platform } = this.table
    if (app !== platform.version)
      return this.turnAway(frame, 'version-mismatch', versionText(platform.version, app))
    if (secret !== undefined && !this.begun) {
      record.secret = secret
      this.save()
    }
    if (record.secret === null || (secret ?? record.secret) !== record.secret)
      return this.turnAway(frame)
    if (this.nonces?.guest !== nonce) this.nonces = { guest: nonce, host: mintKey(platform) }
    this.post({
      type: 'room.challenge',
      nonce: this.nonces.host,
      proof: proofOf('host', record.secret, this.nonces),
    })
  }

  private admit({ proof, game }: Message<'game.sync'>, frame: Envelope): void {
    const { secret } = this.record
    if (this.nonces === null || secret === null) return
    if (proof !== proofOf('guest', secret, this.nonces)) return this.turnAway(frame)
    this.trust()
    this.guestHas = { game, seq: frame.seq }
    this.sendState()
  }

  private turnAway(
    frame: Envelope,
    code = 'room-full',
    message = 'This room already has two players.',
  ): void {
    this.refuse(frame, code, message)
    this.post({ type: 'room.kick' })
    this.trusted = false
  }

  private refuse({ seq, type }: Envelope, code: string, message: string, uci?: string): void {
    this.log('warn', uci === undefined ? 'message refused' : 'move refused', {
      seq,
      type,
      code,
      uci,
      reason: message,
    })
    this.post({ type: 'error', code, message: message.slice(0, 1000), uci }, seq)
  }

  private sendState(): void {
    const { live, record, guestHas } = this
    const hasGame = guestHas.game === record.game
    const from = hasGame ? record.moveSeqs.filter((seq) => seq <= guestHas.seq).length : 0
    const state = {
      game: record.game,
      guestColour: opposite(this.colour),
      setup: hasGame ? undefined : live.setup,
      from,
      moves: live.uciMoves.slice(from),
      ending: live.ending,
      offer: record.offer,
      clock: live.readClock(from),
      hash: live.chess.hash(),
    }
    const parts = splitState(state, ++this.transfers)
    this.sending = { parts, game: record.game, seq: record.seq, next: 1 }
    this.post(parts[0] as StatePart)
  }

  private continueTransfer({ transfer, index }: Message<'game.ack'>): void {
    const { sending, record } = this
    if (sending === null || transfer !== this.transfers || index + 1 !== sending.next) return
    const part = sending.parts[sending.next++]
    if (part) return this.post(part, sending.seq)
    this.sending = null
    this.guestHas = sending
    if (!record.guestSeated) {
      record.guestSeated = true
      this.save()
    }
    if (sending.seq !== record.seq) this.sendState()
  }

  private startRematch(): void {
    const { platform } = this.table
    const finished = this.live
    this.live = LiveGame.start(
      mintGameId(platform),
      platform.now(),
      withStart(finished.rules, platform),
      finished.clock?.control,
    )
    this.live.swapPlayersOf(finished)
    this.colour = opposite(this.colour)
    this.record.game = mintKey(platform)
    finished.room = undefined
    this.table.shelve(finished)
  }

  private finish(ending: Ending): void {
    this.live.end(ending)
    this.announceEnd()
  }

  private announceEnd(): void {
    const { ending, chess } = this.live
    const clock = this.live.readClock(this.record.moveSeqs.length)
    this.changePosition({ type: 'game.end', ending, result: chess.result(), clock })
  }

  private changePosition(news: FromHost | null): void {
    this.record.offer = null
    this.record.positionSeq = this.record.seq + 1
    this.change(news)
  }

  /** With no `news`, the guest gets the state instead. One that is being sent a state hears after it. */
  private change(news: FromHost | null): void {
    this.record.seq++
    this.save()
    if (!this.trusted || this.sending !== null) return
    if (news === null) this.sendState()
    else this.post(news)
  }

  private save(): void {
    this.live.room = this.record
    this.live.seat = this.colour
    this.table.keep(this.live)
  }
}
