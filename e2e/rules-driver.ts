import { expect, type Locator } from '@playwright/test'
import type { BoardDriver } from './board-driver'

/** The rules screen as a player uses it. IDs are separated by spaces. */
export class RulesDriver {
  constructor(private readonly board: BoardDriver) {}

  tile(id: string): Locator {
    return this.board.page.locator(`[data-preset="${id}"]`)
  }

  toggle(id: string): Locator {
    return this.tile(id).locator('[data-role="toggle"]')
  }

  variant(id: string): Locator {
    return this.board.page.locator(`[data-variant="${id}"]`).getByRole('radio')
  }

  /** Whichever shelf it is on. */
  async pick(variant: string): Promise<void> {
    const search = this.board.page.getByTestId('variant-search')
    await search.fill(variant)
    await this.variant(variant).check()
    await search.clear()
  }

  async choose(ids: string, variant?: string): Promise<void> {
    await this.board.action('show-rules').click()
    await this.board.page.getByRole('button', { name: 'Standard', exact: true }).click()
    if (variant) await this.pick(variant)
    for (const id of ids.split(' ').filter(Boolean)) await this.toggle(id).check()
  }

  async start(): Promise<void> {
    await this.board.action('start-new-game').click()
    await expect(this.board.page.getByTestId('active-rules')).toBeVisible()
  }

  async play(ids: string): Promise<void> {
    await this.choose(ids)
    await this.start()
  }

  async import(name: string, contents: object | string): Promise<void> {
    const buffer = Buffer.from(typeof contents === 'string' ? contents : JSON.stringify(contents))
    const choosing = this.board.page.waitForEvent('filechooser')
    await this.board.action('import').click()
    await (await choosing).setFiles({ name, mimeType: 'application/json', buffer })
  }
}
