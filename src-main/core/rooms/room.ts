import { LiveGame } from '../live-game'
import type { RoomView } from '../view'
import { APART, apartMs } from './absence'
import { reportDispute } from './dispute'
import { noteDoor } from './doors'
import { absenceText } from './failure-text'
import { Farewell } from './farewell'
import { Match, opposite } from './match'
import { Dispute } from './merge'
import type { SeatRecord } from './seat-record'
import type { Table } from './table'
import type { Line, LineEvent } from './wire/line'
import type { Copy } from './wire/messages'
import { BEAT_MS } from './wire/contact'

const CHECKPOINT_MS = 5000
const SHORTEST_WAIT_MS = 50

/** The room of the game on the board. Host and guest differ only in where they dial. */
export class Room {
  readonly match: Match
  private readonly record: SeatRecord
  /** The two have compared their copies on this connection. */
  private isInStep = false
  private cancelTimer: () => void = () => undefined

  constructor(
    private readonly table: Table,
    readonly line: Line,
    game: LiveGame,
    private hasRestarted: boolean,
    /** Called once, with what is left to do in the background. */
    private readonly onEnd: (farewell: Farewell | null) => void,
  ) {
    this.record = game.room = line.record
    this.match = new Match(table, game, line.record, line.contact)
    line.contact.beatMs = game.clock ? BEAT_MS.timed : BEAT_MS.untimed
    line.listener = (event) => this.handle(event)
  }

  get game(): LiveGame {
    return this.match.game
  }

  get status(): RoomView['status'] {
    const { record, match, line } = this
    if (record.theirKey === null) return 'waiting'
    if (record.theyHaveLeft) return 'deserted'
    if (this.isInStep) return 'playing'
    if (this.apartMs >= APART.adjourned && !match.isOver) return 'adjourned'
    return line.door || line.failure?.code === 'host-away' ? 'opponent-away' : 'offline'
  }

  private get apartMs(): number {
    return apartMs(this.record, this.table.platform.now())
  }

  private get canClaim(): boolean {
    return !this.match.isOver && (this.record.theyHaveLeft || this.apartMs >= APART.abandoned)
  }

  view(): Omit<RoomView, 'invites'> {
    const { record, match, line, status, game } = this
    const { colour, offers, score } = match
    const theirs = offers.accepted ?? (offers.haveCrossed ? null : offers.received)
    const offer = theirs ?? offers.own
    const isCountingDown = (status === 'offline' || status === 'opponent-away') && !match.isOver
    return {
      ...{ status, colour, code: record.code, canClaim: this.canClaim },
      role: record.hostAt === null ? 'guest' : 'host',
      deadline: isCountingDown ? (record.apartSince ?? 0) + APART.adjourned : null,
      problem: line.failure && status !== 'deserted' ? absenceText(line.failure, record) : null,
      offer: offer && {
        kind: offer.kind,
        by: theirs ? opposite(colour) : colour,
        ply: offer.ply,
        isAccepted: offers.accepted !== null,
      },
      premove: match.premove?.text ?? null,
      isFresh: !match.isOver && !record.theyHaveLeft && !match.movers.has(colour),
      clockWaits: game.clock !== null && !match.isOver && !match.isClockOn,
      score: score.own + score.theirs > 0 ? score : null,
      hash: game.chess.hash(),
    }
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
    const { colour } = this.match
    const winner = result === 'win' ? colour : null
    this.play((match) => match.end({ type: 'abandonment', by: opposite(colour), winner }), true)
  }

  rename(name: string | null): void {
    const { game, colour } = this.match
    game.labels = { ...game.labels, players: { ...game.labels.players, [colour]: name } }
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
    else if (match.isOver && record.theyHaveResult && this.apartMs >= APART.long) this.close(null)
  }

  /** Once it is stored: tells the opponent, and runs the clock. */
  release(): void {
    const { match, line, status } = this
    line.reservesSeat = this.record.theirKey !== null && this.apartMs < APART.adjourned
    line.share(match.copy())
    if (status === 'playing' && match.isClockOn) match.clock.start(match.game)
    else match.clock.stop()
    const toFlag = match.clock.msToFlag()
    const toAdjourn = this.record.apartSince === null ? 0 : APART.adjourned - this.apartMs
    const waitMs =
      toFlag === null ? (toAdjourn > 0 ? toAdjourn : null) : Math.min(toFlag, CHECKPOINT_MS)
    this.cancelTimer()
    if (waitMs === null) return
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
    if (record.theirKey === null || (match.isOver && record.theyHaveResult)) return this.leave()
    // The result must still reach the opponent if this farewell does not.
    if (match.isOver) return this.close('left', true)
    match.clock.stop()
    record.apartSince ??= this.table.platform.now().getTime()
    this.table.shelve(match.game)
    this.suspend()
  }

  /** Lets go of the connection, and leaves the save as it is. */
  suspend(): void {
    this.stop()
    this.line.close(false)
    this.onEnd(null)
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
      record.apartSince = this.table.platform.now().getTime()
      match.clock.stop()
    } else if (match.clock.charge() === null) return
    this.save()
  }

  private receive({ copy, isFirst, key, door }: Extract<LineEvent, { type: 'copy' }>): void {
    const { record, match, game: before, hasRestarted } = this
    const isNew = record.theirKey === null
    // Two guests have come in the same instant.
    if ((record.theirKey ??= key) !== key) return this.line.redial()
    noteDoor(record, door)
    if (copy.parting === 'disputed') return this.dispute(copy, null)
    const isTrusted = isNew && (door.seat === 'guest' || record.isHostedAgain)
    const { history } = before
    try {
      match.follow(copy, { isFirst, isTrusted, hasRestarted, hasLeft: false })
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
    if (copy.parting === 'left') this.noteDesertion()
    this.save()
  }

  private noteDesertion(): void {
    const { record, match } = this
    record.theyHaveLeft = true
    record.offer = record.theirOffer = null
    if (match.isOver) this.table.tell('Your opponent has left the room.')
  }

  private dispute(theirs: Copy, objection: string | null): void {
    this.close('disputed', false, objection === null)
    reportDispute(this.table, this.game, theirs, objection)
    this.table.shelve(this.game)
  }

  private close(
    parting: Copy['parting'],
    keepsSeat = false,
    isHeard = this.isInStep && this.record.theyHaveLeft,
  ): void {
    const { table, line, game, record } = this
    this.stop()
    this.match.offers.withdraw()
    if (!keepsSeat) game.room = undefined
    if (record.theirKey === null && !record.isHostedAgain) game.sharing = game.seat = undefined
    if (game.clock) game.clock.paused = true
    table.shelve(game)
    if (parting === null) {
      line.close(true)
      return this.onEnd(null)
    }
    const own = new Match(
      table,
      LiveGame.replay(game.toSave(table.platform.now())),
      record,
      line.contact,
    )
    this.onEnd(new Farewell(table, line, own, parting, isHeard))
  }

  private stop(): void {
    this.cancelTimer()
    this.match.clock.stop()
    this.line.listener = () => undefined
  }

  private save(): void {
    this.match.clock.charge()
    this.table.keep(this.game)
  }
}
