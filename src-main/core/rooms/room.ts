import type { RoomView } from '../api/view'
import { LiveGame } from '../game/live-game'
import { CHECKPOINT_MS } from '../game/timekeeper'
import type { SeatRecord } from '../saves/seat-record'
import { APART, apartMs, Vigil } from './absence'
import { reportDispute } from './dispute'
import { isLanAddress, noteDoor } from './doors'
import type { Parting } from './farewell'
import { Match, opposite } from './match'
import { Dispute } from './merge'
import type { Table } from './table'
import { BEAT_MS } from './wire/contact'
import type { Line, LineEvent } from './wire/line'
import type { Copy } from './wire/messages'

/** A save is all that tells how long a crash has kept the two apart, so even an idle game is saved. */
const IDLE_CHECKPOINT_MS = APART.long / 2
const SHORTEST_WAIT_MS = 50

/** The room of the game on the board. Host and guest differ only in where they dial. */
export class Room {
  readonly match: Match
  private readonly record: SeatRecord
  /** The two have compared their copies on this connection. */
  private isInStep = false
  private readonly vigil: Vigil
  private savedAt = 0
  private cancelTimer: () => void = () => undefined

  constructor(
    private readonly table: Table,
    readonly line: Line,
    game: LiveGame,
    private hasRestarted: boolean,
    /** Called once, with what is left to say, and whether the opponent needs no answer to it. */
    private readonly onEnd: (parting?: Parting, isHeard?: boolean) => void,
  ) {
    this.record = game.room = line.record
    this.record.isPutAway = false
    this.vigil = new Vigil(table.platform)
    this.match = new Match(table, game, line.record, line.contact)
    line.contact.beatMs = game.clock ? BEAT_MS.timed : BEAT_MS.untimed
    line.listener = (event) => this.handle(event)
  }

  get game(): LiveGame {
    return this.match.game
  }

  get status(): RoomView['status'] {
    const { record, match } = this
    if (record.theirKey === null) return 'waiting'
    if (record.theyHaveLeft) return 'deserted'
    if (this.isInStep) return 'playing'
    if (this.apartMs >= APART.adjourned && !match.isOver) return 'adjourned'
    return this.isAtRoom ? 'opponent-away' : 'offline'
  }

  private get isAtRoom(): boolean {
    return this.line.door !== null || this.line.failure?.code === 'host-away'
  }

  private get apartMs(): number {
    return apartMs(this.record, this.table.platform.now())
  }

  get canClaim(): boolean {
    const hasWaited = this.apartMs >= APART.abandoned && this.vigil.ms >= APART.adjourned
    return !this.match.isOver && (this.record.theyHaveLeft || hasWaited)
  }

  get canFreeSeat(): boolean {
    return this.record.theirKey !== null && !this.isInStep && this.match.isGuestUnbound
  }

  /** For whatever this player does to the game. `isFinal` if it can be done with the opponent gone. */
  play(action: (match: Match) => void, isFinal = false): void {
    const { status } = this
    if (status === 'waiting') throw new Error('The game starts when both players are in the room.')
    if (status === 'deserted' && !isFinal) throw new Error('Your opponent has left the game.')
    if (status === 'adjourned' && !isFinal)
      throw new Error('This game is adjourned. It goes on when you both have it open.')
    action(this.match)
    this.save()
  }

  claim(result: 'win' | 'draw'): void {
    if (!this.canClaim) throw new Error('Your opponent has not left the game.')
    const { colour, offers } = this.match
    if (result === 'win' && offers.accepted?.kind === 'draw') offers.requireNoneAccepted()
    const winner = result === 'win' ? colour : null
    this.play((match) => match.end({ type: 'abandonment', by: opposite(colour), winner }), true)
  }

  /** For when the first to open the invitation was not the friend, or not in the browser that they want. */
  freeSeat(): void {
    if (!this.canFreeSeat) throw new Error('The seat belongs to your opponent.')
    this.reopenInvitation()
  }

  rename(name: string | null): void {
    this.game.namePlayer(this.match.colour, name)
    this.save()
  }

  /** Before anything that may change the game. Gives whether time has run out. */
  flagIfDue(): boolean {
    if (!this.match.flagIfDue()) return false
    this.save()
    return true
  }

  /** After it, and before the game is stored. */
  settle(): void {
    const { match, record, status } = this
    if (status === 'adjourned' || status === 'deserted') match.premove = null
    if (match.playPremove()) this.save()
    if (match.isOver && record.theyHaveLeft) this.leave()
    else if (match.offers.areSettled && this.apartMs >= APART.long) this.close(null)
  }

  /** Once it is stored: tells the opponent, and runs the clock. */
  release(): void {
    const { match, line, status, record } = this
    line.reservesSeat = record.theirKey !== null && this.apartMs < APART.adjourned
    line.share(match.copy())
    // On a LAN, a host who is away cannot be told from a network that is down.
    this.vigil.note(!this.isInStep && (this.isAtRoom || isLanAddress(record.joinAt)))
    if (status === 'playing' && match.isClockOn) match.clock.start(match.game)
    else match.clock.stop()
    const toFlag = match.clock.msToFlag()
    const toAdjourn = record.apartSince === null ? 0 : APART.adjourned - this.apartMs
    const idleMs = toAdjourn > 0 ? toAdjourn : IDLE_CHECKPOINT_MS
    const waitMs = toFlag === null ? idleMs : Math.min(toFlag, CHECKPOINT_MS)
    this.cancelTimer()
    this.cancelTimer = this.table.platform.after(Math.max(waitMs, SHORTEST_WAIT_MS), () =>
      this.table.act(() => this.line.listener({ type: 'change' })),
    )
  }

  /** For good. If the game is unfinished, the opponent can claim it. */
  leave(): void {
    this.close(this.record.theirKey === null ? null : 'left')
  }

  /** For going on to another game. One that is unfinished is adjourned, and keeps its room. */
  putAway(): void {
    const { record, match } = this
    if (record.theirKey === null || match.isOver) return this.leave()
    match.clock.stop()
    record.apartSince ??= this.table.platform.now().getTime()
    record.isPutAway = true
    this.table.shelve(match.game)
    this.suspend()
  }

  /** Lets go of the connection, and leaves the save as it is. */
  suspend(): void {
    this.stop()
    this.line.close(false)
    this.onEnd()
  }

  private handle(event: LineEvent): void {
    const { record, match } = this
    if (event.type === 'copy') {
      const before = this.game
      this.receive(event)
      // After a rematch. The new game is stored first, so that one of the two always has the room.
      if (this.game !== before) this.table.shelve(before)
      return
    }
    if (event.type === 'parted' && this.isInStep) {
      this.isInStep = false
      record.apartSince = event.at
      match.clock.stop()
    } else if (match.clock.charge() === null && !this.isIdleSaveDue) return
    this.save()
  }

  private get isIdleSaveDue(): boolean {
    return (
      this.isInStep && this.table.platform.monotonicMs() - this.savedAt >= IDLE_CHECKPOINT_MS / 2
    )
  }

  private receive({ copy, isFirst, key, door }: Extract<LineEvent, { type: 'copy' }>): void {
    const { record, match, game: before, hasRestarted } = this
    const isNew = record.theirKey === null
    // Two guests have come in the same instant.
    if ((record.theirKey ??= key) !== key) return this.line.redial()
    noteDoor(record, door)
    if (copy.parting === 'disputed') return this.dispute(copy, null)
    const isTrusted = isNew && (door.seat === 'guest' || record.isHostedAgain)
    // Two calendars need not agree to the minute.
    const day = APART.abandoned - APART.long
    const wasGone = this.apartMs > day && this.vigil.ms < day
    const { history } = before
    try {
      match.follow(copy, { isFirst, isTrusted, hasRestarted, wasGone })
    } catch (error) {
      if (error instanceof Dispute) return this.dispute(copy, error.message)
      throw error
    }
    if (isNew && record.isHostedAgain && before.history !== history)
      this.table.mention("Your opponent's copy went further, and the game goes on from there.")
    if (this.apartMs >= APART.long) record.clockFrom = match.game.uciMoves.length
    this.isInStep = true
    this.hasRestarted = false
    record.apartSince = null
    this.save()
    if (copy.parting === 'left') this.noteDesertion(copy)
  }

  private noteDesertion({ round }: Copy): void {
    const { record, match, line, game } = this
    record.offer = record.theirOffer = null
    if (match.isGuestUnbound) {
      line.share(match.copy('left'))
      this.table.mention('Your guest has left. The invitation is open again.')
      return this.reopenInvitation()
    }
    record.theyHaveLeft = true
    this.save()
    if (!match.isOver && round === record.round && game.uciMoves.length > 0) return
    this.table.tell('Your opponent has left the room.')
    this.leave()
  }

  private reopenInvitation(): void {
    const { record, match } = this
    this.line.redial()
    this.isInStep = false
    record.theirKey = record.apartSince = record.offer = record.theirOffer = null
    match.followName({ name: null, colour: opposite(match.colour) })
    this.save()
  }

  private dispute(theirs: Copy, objection: string | null): void {
    this.close('disputed', objection === null)
    reportDispute(this.table, this.game, theirs, objection)
    this.table.shelve(this.game)
  }

  private close(word: Copy['parting'], isHeard = this.isInStep && this.record.theyHaveLeft): void {
    const { table, line, game, record, match } = this
    const isOwed = word === 'left' && !match.offers.areSettled
    this.stop()
    match.offers.leave()
    game.room = undefined
    if (record.theirKey === null && !record.isHostedAgain) game.sharing = game.seat = undefined
    if (game.clock) game.clock.paused = true
    table.shelve(game)
    if (word === null) {
      line.close(true)
      return this.onEnd()
    }
    const now = table.platform.now()
    const own = LiveGame.replay(game.toSave(now))
    this.onEnd({ game: own, record, word, at: now.getTime(), isOwed }, isHeard)
  }

  private stop(): void {
    this.cancelTimer()
    this.match.clock.stop()
    this.line.listener = () => undefined
  }

  private save(): void {
    this.match.clock.charge()
    this.savedAt = this.table.platform.monotonicMs()
    this.table.keep(this.game)
  }
}
