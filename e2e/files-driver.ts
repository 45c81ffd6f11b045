import { expect, type Locator } from '@playwright/test'
import type { BoardDriver } from './board-driver'

/** Saving, importing and pasting, as a player does them. */
export class FilesDriver {
  constructor(private readonly board: BoardDriver) {}

  part(testId: string): Locator {
    return this.board.page.getByTestId(testId)
  }

  /** Fills the dialog of "Save as" or "Rename", by the labels of its fields. */
  async label(fields: Record<string, string>): Promise<void> {
    const dialog = this.board.page.getByRole('dialog')
    for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label).fill(text)
    await this.board.action('confirm-save').click()
    await expect(dialog).toBeHidden()
  }

  async saveAs(fields: { Name: string; White?: string; Black?: string }): Promise<void> {
    await this.board.action('save').click()
    await this.label(fields)
    await expect(this.part('game-name')).toHaveText(fields.Name)
  }

  async import(path: string): Promise<void> {
    const choosing = this.board.page.waitForEvent('filechooser')
    await this.board.action('import').click()
    await (await choosing).setFiles(path)
  }

  async drop(name: string, text: string): Promise<void> {
    const dataTransfer = await this.board.page.evaluateHandle(
      `{ const transfer = new DataTransfer()
         transfer.items.add(new File([${JSON.stringify(text)}], ${JSON.stringify(name)}))
         transfer }`,
    )
    await this.board.square('e4').dispatchEvent('drop', { dataTransfer })
  }
}
