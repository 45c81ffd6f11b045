import type { GameView, Notice } from '../api/view'

const MAX_NOTICES = 20

/** How long a notice stays if it is not dismissed: for good, until the next room or game, or for a move. */
type Span = 'lasting' | 'room' | 'move'

/** What the player has been told and has not yet dismissed. */
export class Notices {
  private notices: readonly Notice[] = []
  private readonly ofRooms = new Set<number>()
  private count = 0
  private moment = ''
  private lastShownId = 0

  post(text: string, span: Span = 'lasting'): void {
    const notice = { id: ++this.count, text, ...(span === 'move' && { isPassing: true as const }) }
    this.notices = [...this.notices.filter((old) => old.text !== text), notice].slice(-MAX_NOTICES)
    if (span === 'room') this.ofRooms.add(notice.id)
  }

  dismissRoomNews(): void {
    for (const id of this.ofRooms) this.dismiss(id)
    this.ofRooms.clear()
  }

  dismiss(id: number): void {
    this.notices = this.notices.filter((notice) => notice.id !== id)
  }

  /** Passing notices go once they have been shown and the game has moved on. */
  shownWith({ id, plies, outcome }: GameView): readonly Notice[] {
    const moment = `${id} ${plies.length} ${outcome?.reason}`
    if (moment !== this.moment)
      this.notices = this.notices.filter((one) => !one.isPassing || one.id > this.lastShownId)
    this.lastShownId = this.count
    this.moment = moment
    return this.notices
  }
}
