import { expect, type Locator, type Page } from '@playwright/test'

/** The board as a player uses it. Moves are UCI, separated by spaces. */
export class BoardDriver {
  constructor(readonly page: Page) {}

  square(name: string): Locator {
    return this.page.locator(`[data-square="${name}"]`)
  }

  action(name: string): Locator {
    return this.page.locator(`[data-action="${name}"]`)
  }

  /** Does not wait between moves, as a quick player would not. */
  async click(moves: string): Promise<void> {
    for (const uci of moves.split(' ')) {
      await this.square(uci.slice(0, 2)).click()
      await this.square(uci.slice(2, 4)).click()
    }
  }

  async drag(moves: string): Promise<void> {
    for (const uci of moves.split(' ')) {
      await this.square(uci.slice(0, 2)).dragTo(this.square(uci.slice(2, 4)), { steps: 4 })
    }
  }

  async press(keys: string): Promise<void> {
    for (const key of keys.split(' ')) await this.page.keyboard.press(key)
  }

  async expectPiece(square: string, piece: string): Promise<void> {
    await expect(this.square(square).locator('[data-piece]')).toHaveAttribute('data-piece', piece)
  }

  async expectMoves(sans: string): Promise<void> {
    await expect(this.page.getByTestId('ply')).toHaveText(sans.split(' ').filter(Boolean))
  }

  async expectGameOver(text: string): Promise<void> {
    await expect(this.page.getByTestId('game-over')).toContainText(text)
  }
}
