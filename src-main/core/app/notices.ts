import type { GameView, Notice } from '../api/view'

const MAX_NOTICES = 20

/**
 * How long a notice stays if it is not dismissed: for good, until another game is on the board, until
 * then or the next room, or for a move. Only news of lost or damaged data should last.
 * Those for a game or a move are shown only beside the board.
 */
type Span = 'lasting' | 'game' | 'room' | 'move'

interface Posted {
  readonly notice: Notice
  readonly span: Span
}

/** What the player has been told and has not yet dismissed. */
export class Notices {
  private posted: readonly Posted[] = []
  private count = 0
  private lastShownId = 0
  private gameIds: readonly string[] = []
  private moment = ''

  post(text: string, span: Span = 'lasting'): void {
    const isOfBoard = span === 'move' || span === 'game'
    const notice = { id: ++this.count, text, ...(isOfBoard && { isOfBoard }) }
    this.drop((old) => old.notice.text === text)
    this.posted = [...this.posted, { notice, span }].slice(-MAX_NOTICES)
  }

  dismissRoomNews(): void {
    this.drop(({ span }) => span === 'room')
  }

  dismiss(id: number): void {
    this.drop(({ notice }) => notice.id === id)
  }

  /** A notice belongs to the game and the move that it is first shown with. A copy is the same game. */
  shownWith({ id, copyOf, plies, outcome }: GameView): readonly Notice[] {
    const gameIds = [id, copyOf ?? id]
    const moment = `${id} ${plies.length} ${outcome?.reason}`
    const isOtherGame = !gameIds.some((one) => this.gameIds.includes(one))
    const hasEnded = (span: Span): boolean =>
      span === 'move' ? moment !== this.moment : span !== 'lasting' && isOtherGame
    this.drop(({ notice, span }) => notice.id <= this.lastShownId && hasEnded(span))
    this.lastShownId = this.count
    this.gameIds = gameIds
    this.moment = moment
    return this.posted.map(({ notice }) => notice)
  }

  private drop(isGone: (posted: Posted) => boolean): void {
    this.posted = this.posted.filter((posted) => !isGone(posted))
  }
}
