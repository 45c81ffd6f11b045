import { expect, type Locator } from '@playwright/test'
import type { AppView } from '../src-main/core/api/view'
import type { BoardDriver } from './board-driver'

export const HOUR_MS = 3_600_000

/** The lobby and a room as one player uses them. */
export class RoomDriver {
  constructor(readonly board: BoardDriver) {}

  part(testId: string): Locator {
    return this.board.page.getByTestId(testId)
  }

  /** Clicks `data-action` buttons, separated by spaces. */
  async press(actions: string): Promise<void> {
    for (const action of actions.split(' ')) await this.board.action(action).click()
  }

  async host(action = 'create-room'): Promise<{ code: string; link: string }> {
    await this.press(`show-lobby ${action}`)
    await expect(this.part('room-code')).toHaveText(/^[2-9A-Z]{6}$/)
    return {
      code: await this.part('room-code').innerText(),
      link: await this.part('invite-link').inputValue(),
    }
  }

  /** With ten minutes each. Gives the link. */
  async hostTimed(): Promise<string> {
    await this.press('show-lobby')
    await this.board.page.getByLabel('Clock').selectOption('10+0')
    return (await this.host()).link
  }

  async join(typed: string, address = ''): Promise<void> {
    await this.press('show-lobby')
    await this.part('room-code-input').fill(typed)
    await this.part('host-address-input').fill(address)
    await this.press('join-room')
  }

  async expectStatus(status: string): Promise<void> {
    await expect(this.part('room')).toHaveAttribute('data-status', status)
  }

  /** In a connected room, with the board seen from this colour's side. */
  async expectSeat(colour: 'white' | 'black'): Promise<void> {
    await this.expectStatus('playing')
    await expect(this.part(`player-${colour}`)).toContainText('You')
    const topLeft = this.board.page.locator('[data-square]').first()
    await expect(topLeft).toHaveAttribute('data-square', colour === 'white' ? 'a8' : 'h1')
  }

  /** Waits for the turn, and then for the move to show on this player's own board. */
  async move(uci: string): Promise<void> {
    await expect(this.part('turn')).toContainText('Your move')
    await expect(this.board.page).toHaveTitle('Your move · Paratype Chess')
    await this.board.click(uci)
    await expect(this.board.square(uci.slice(2, 4))).toHaveAttribute('data-last-move')
  }

  /** Loads the page again, with its calendar moved on. */
  async comeBackAfter(ms: number): Promise<void> {
    await this.board.page.clock.setSystemTime(Date.now() + ms)
    await this.board.page.reload()
  }

  view(): Promise<AppView> {
    return this.board.page.evaluate('paratype.currentView()')
  }

  /** In milliseconds, as this player's app counts it. */
  async timeLeft(colour: 'white' | 'black'): Promise<number> {
    return (await this.view()).clock?.left[colour] ?? NaN
  }

  hash(): Promise<string | null> {
    return this.part('room').getAttribute('data-hash')
  }
}

/** The two players move in turn, `first` first. */
export async function alternate(
  first: RoomDriver,
  second: RoomDriver,
  moves: string,
): Promise<void> {
  for (const [ply, uci] of moves.split(' ').entries()) await (ply % 2 ? second : first).move(uci)
}

export async function expectSameEnd(
  players: readonly [RoomDriver, RoomDriver],
  sans: string,
  verdict: string,
): Promise<void> {
  for (const { board } of players) {
    await board.expectMoves(sans)
    await board.expectGameOver(verdict)
  }
  const [ours, theirs] = await Promise.all(players.map((player) => player.hash()))
  expect(ours).toMatch(/^[\da-f]{64}$/)
  expect(theirs).toBe(ours)
}
