import type { Colour, Ending, PlayedMove } from '@paratype/chess'
import { LiveGame } from '../game/live-game'
import { mintKey } from '../platform/random'
import { readTypedMove } from '../rulings/typed-move'
import {
  idOfRound,
  type Offer,
  type SeatRecord,
  type Sharing,
  type Undrawn,
} from '../saves/seat-record'
import type { AppForRooms } from './app-for-rooms'
import { Drawing, drawnTerms } from './drawing'
import { Dispute, mergeCopy } from './merge'
import { Offers } from './offers'
import { MAX_CORRECTION_MS, RoomClock, type ClockContext } from './room-clock'
import type { Contact } from './wire/contact'
import type { Copy } from './wire/messages'

export const opposite = (colour: Colour): Colour => (colour === 'white' ? 'black' : 'white')

interface CopyContext extends ClockContext {
  readonly isTrusted: boolean
  /** This player has left, or has been away so long that the opponent may claim the game. */
  readonly wasGone: boolean
}

/**
 * One player's copy of a room's game. It takes this player's moves, and merges in the copies that
 * the opponent sends.
 */
export class Match {
  readonly offers: Offers
  readonly clock: RoomClock
  private readonly drawing: Drawing
  premove: { readonly text: string; readonly isTyped: boolean } | null = null

  constructor(
    private readonly app: Pick<AppForRooms, 'platform' | 'mention'>,
    public game: LiveGame,
    readonly record: SeatRecord,
    contact: Contact,
  ) {
    this.offers = new Offers(record)
    this.drawing = new Drawing(record, this.offers)
    this.clock = new RoomClock(contact)
  }

  get colour(): Colour {
    return this.game.seat as Colour
  }

  get isOver(): boolean {
    return this.game.chess.result() !== null
  }

  /** Those made since the two sat down. */
  get recentSteps(): readonly PlayedMove[] {
    return this.game.chess.history().slice(this.record.clockFrom)
  }

  /** Once each has finished a turn. */
  get isClockOn(): boolean {
    const done = this.recentSteps.flatMap(({ colour, continues }) => (continues ? [] : colour))
    return !this.isOver && new Set(done).size > 1
  }

  /** Moves that a host made against an earlier guest keep the seed that they were made under. */
  get undrawn(): Undrawn | undefined {
    const { record, game } = this
    return record.theirKey === null && !game.canUndo ? record.undrawn : undefined
  }

  /**
   * The guest has not moved or answered an offer yet, and may only have been looking, so their seat
   * can be freed.
   */
  get isGuestUnbound(): boolean {
    const { invitedAtPly, hostAt, round, takebacks, answer } = this.record
    if (invitedAtPly === null || hostAt === null || round + takebacks > 0 || answer) return false
    const since = this.game.chess.history().slice(invitedAtPly)
    return !this.isOver && since.every(({ colour }) => colour === this.colour)
  }

  /** In points, with this game once it is over. */
  get score(): SeatRecord['score'] {
    const { own, theirs } = this.record.score
    const winner = this.game.chess.result()?.winner
    if (winner === undefined) return { own, theirs }
    const points = winner === null ? 0.5 : Number(winner === this.colour)
    return { own: own + points, theirs: theirs + 1 - points }
  }

  move(uci: string): void {
    const { game, offers } = this
    if (!this.isOver && game.chess.turn() !== this.colour) throw new Error('It is not your move.')
    offers.requireNoneAccepted()
    this.clock.stop()
    const { continues } = game.play(uci)
    if (offers.received && !continues) offers.answer('moved')
    offers.dropUnfitting(this.isOver)
  }

  /** Plays the premove once it is this player's turn. One that is not legal by then is dropped. */
  playPremove(): boolean {
    const { game, premove } = this
    if (premove === null || (!this.isOver && game.chess.turn() !== this.colour)) return false
    this.premove = null
    try {
      const typed = premove.isTyped ? readTypedMove(game.chess, premove.text) : null
      if (typed?.legal === false) return false
      this.move(typed?.move ?? premove.text)
      return true
    } catch {
      return false
    }
  }

  end(ending: Ending): void {
    this.clock.stop()
    this.game.end(ending)
    this.offers.dropUnfitting(true)
  }

  /** Gives whether the productions have found someone out of time. */
  flagIfDue(): boolean {
    const by = this.game.chess.turn()
    const isDue = (this.clock.msToFlag() ?? Infinity) <= 0 && this.offers.accepted === null
    if (!isDue || !this.game.isOutOfTime(by)) return false
    this.end({ type: 'time', by })
    return true
  }

  copy(parting: Copy['parting'] = null, guestPledge?: string): Copy {
    const { game, record, colour, undrawn } = this
    const { round, takebacks, clockFrom, offer, answer } = record
    this.clock.charge()
    return {
      ...{ round, takebacks, clockFrom, offer, answer, colour, parting, undrawn },
      ...this.drawing.fields(undrawn && guestPledge),
      game: (game.sharing as Sharing).game,
      name: game.labels.players[colour],
      setup: record.theirKey === null ? game.setup : undefined,
      startNumber: game.setup.startNumber,
      moves: game.timedMoves,
      ending: game.ending,
      hash: game.chess.hash(),
      timeLeft: game.clock ? { ...game.clock.left } : undefined,
    }
  }

  /** For a host, on a guest's first copy: the stand-in gives way to the game that the guest has begun. */
  drawWithGuest(theirs: Copy, undrawn: Undrawn): void {
    const { id, setup, rules, labels, seat, sharing, room } = this.game
    const terms = drawnTerms(setup, rules, undrawn, this.drawing.seedOfGuest(theirs))
    const game = LiveGame.start(id, this.app.platform.now(), terms)
    this.game = Object.assign(game, { labels, seat, sharing, room })
  }

  /** Throws a `Dispute`, and the game is then as it was. */
  follow(theirs: Copy, context: CopyContext): void {
    const { record, offers } = this
    if (theirs.round === record.round + 1 && offers.accepted?.kind === 'rematch') {
      const seed = this.drawing.seedOfTheirOffer(theirs)
      this.beginRematch(theirs.game, seed ?? '', seed === null ? theirs.startNumber : undefined)
    }
    // They have yet to hear of our rematch, or of our takeback.
    if (theirs.round < record.round) return
    if (theirs.game !== this.game.sharing?.game || theirs.colour === this.colour)
      throw new Dispute('it is another game, which you did not agree to')
    if (theirs.takebacks >= record.takebacks) this.followGame(theirs, context)
    record.theyHaveResult = this.isOver && theirs.hash === this.game.chess.hash()
    this.followName(theirs)
    offers.dropUnfitting(this.isOver)
    this.followOffers(theirs)
  }

  private followGame(theirs: Copy, context: CopyContext): void {
    const { game, record, clock, offers } = this
    const { isTrusted } = context
    const goesBack = theirs.takebacks > record.takebacks
    if (goesBack && offers.accepted?.kind !== 'takeback')
      throw new Dispute('it takes back moves without your consent')
    const backTo = goesBack ? offers.accepted?.ply : undefined
    if (goesBack || (theirs.ending && !this.isOver)) clock.stop()
    const wasLevel = theirs.moves.length === game.uciMoves.length
    const restore = game.checkpoint()
    try {
      const allows = (ending: Ending): boolean => this.allows(ending, context.wasGone)
      mergeCopy(game, theirs, { isTrusted, backTo, allows }, (move) =>
        clock.playTheirs(game, move, isTrusted),
      )
    } catch (error) {
      clock.stop()
      restore()
      throw error
    }
    if (backTo !== undefined) this.noteTakeback(backTo)
    const plies = game.uciMoves.length
    record.clockFrom = isTrusted
      ? plies
      : Math.min(Math.max(record.clockFrom, theirs.clockFrom), plies)
    if (!isTrusted) clock.compare(game, theirs, context)
    else if (game.clock && theirs.timeLeft && theirs.moves.length === plies) {
      // If both copies have the same moves, each player's own time is taken from their own copy.
      const own = wasLevel &&
        record.isHostedAgain && { [this.colour]: game.clock.left[this.colour] }
      game.clock.left = { ...theirs.timeLeft, ...own }
    }
  }

  private allows(ending: Ending, wasGone: boolean): boolean {
    const { colour, game } = this
    switch (ending.type) {
      case 'resignation':
        return ending.by !== colour
      case 'agreement':
        return this.offers.accepted?.kind === 'draw'
      case 'time':
        if (!game.clock || ending.winner !== undefined) return false
        return ending.by !== colour || game.clock.left[colour] <= MAX_CORRECTION_MS
      case 'abandonment':
        return ending.by === colour && ending.winner !== colour && wasGone
      case 'declared':
        return false
    }
  }

  /** A name that this player has given the other stays until the other changes it. */
  followName({ name, colour }: Pick<Copy, 'name' | 'colour'>): void {
    const { game, record } = this
    if (name === record.theirName) return
    record.theirName = name
    game.namePlayer(colour, name)
  }

  private followOffers(theirs: Copy): void {
    const { offers } = this
    const answered = offers.follow(theirs)
    this.drawing.notePledge(theirs)
    if (answered?.reply === 'accepted') this.carryOut(answered.offer, theirs)
    if (answered?.reply === 'declined')
      this.app.mention(`Your opponent has declined the ${answered.offer.kind}.`)
    offers.dropUnfitting(this.isOver)
    // Two offers that have crossed are an agreement, which Black carries out.
    if (offers.haveCrossed && this.colour === 'white') offers.answer('accepted')
  }

  private carryOut({ id, kind, ply }: Offer, { share = '' }: Copy): void {
    if (kind === 'draw') return this.end({ type: 'agreement' })
    if (kind === 'rematch')
      return this.beginRematch(mintKey(this.app.platform), this.drawing.seedOfOwnOffer(id, share))
    this.clock.stop()
    for (let plies = this.game.uciMoves.length; plies > ply; plies--) this.game.undo()
    this.noteTakeback(ply)
  }

  private noteTakeback(ply: number): void {
    this.record.takebacks++
    this.record.clockFrom = Math.min(this.record.clockFrom, ply)
    this.premove = null
  }

  private beginRematch(key: string, seed: string, startNumber?: number): void {
    const { game: finished, record, colour, score } = this
    const { platform } = this.app
    const round = record.round + 1
    const game = LiveGame.start(idOfRound(record, round), platform.now(), {
      rules: finished.rules,
      seed,
      startNumber,
      fen: finished.isSetUp ? finished.setup.startFen : undefined,
      timeControl: finished.clock?.control,
    })
    game.swapPlayersOf(finished)
    game.seat = opposite(colour)
    game.sharing = { game: key, code: record.code }
    game.room = record
    finished.room = undefined
    this.game = game
    this.premove = record.theirOffer = null
    Object.assign(record, { round, score, takebacks: 0, clockFrom: 0, theyHaveResult: false })
  }
}
