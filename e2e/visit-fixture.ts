import { expect, type BrowserContext } from '@playwright/test'
import { BoardDriver } from './board-driver'
import { test as base } from './browser-fixture'
import { RoomDriver } from './room-driver'

/** Opens an address in a browser profile of its own, or in another tab `beside` a player's. */
type Visit = (url: string, beside?: RoomDriver) => Promise<RoomDriver>

export const test = base.extend<{ visit: Visit }>({
  async visit({ browser }, use) {
    const crashes: string[] = []
    const contexts = new Set<BrowserContext>()
    await use(async (url, beside) => {
      const context = beside?.board.page.context() ?? (await browser.newContext())
      contexts.add(context)
      const page = await context.newPage()
      page.on('pageerror', (error) => crashes.push(error.message))
      await page.goto(url)
      return new RoomDriver(new BoardDriver(page))
    })
    for (const context of contexts) await context.close()
    expect(crashes).toEqual([])
  },
})
