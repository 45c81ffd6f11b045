import { setTimeout as delay } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import { BoardDriver } from '../../../e2e/board-driver'

/** The Opera Game, Paris 1858. */
export const MOVES =
  `e2e4 e7e5 g1f3 d7d6 d2d4 c8g4 d4e5 g4f3 d1f3 d6e5 f1c4 g8f6 f3b3 d8e7 b1c3 c7c6 c1g5
  b7b5 c3b5 c6b5 c4b5 b8d7 e1c1 a8d8 d1d7 d8d7 h1d1 e7e6 b5d7 f6d7 b3b8 d7b8 d1d8`.split(/\s+/)
/** Lets the last move's animation end, as a player would. */
const PAUSE_MS = 300

export interface MoveTiming {
  /** From the press on the target square until the page holds the new position. */
  readonly ms: number
  /** Whether the first frame after the press had the piece on its way, or already there. */
  readonly inNextFrame: boolean
}

const watchMove = (from: string): string => `void (window.timing = new Promise((resolve) => {
  addEventListener('pointerdown', ({ timeStamp }) => {
    const piece = () => document.querySelector('[data-square="${from}"] [data-piece]')
    const nextFrame = new Promise((seen) => requestAnimationFrame(() =>
      seen(!piece() || piece().getAnimations().some(({ effect }) => effect.getKeyframes()[0].translate))))
    new MutationObserver(async (_changes, observer) => {
      if (piece()) return
      observer.disconnect()
      resolve({ ms: performance.now() - timeStamp, inNextFrame: await nextFrame })
    }).observe(document.body, { subtree: true, childList: true, attributes: true })
  }, { capture: true, once: true })
}))`

/** Plays a game by clicks, each move stored on disk as usual. */
export async function timeMoves(page: Page): Promise<MoveTiming[]> {
  const board = new BoardDriver(page)
  const timings: MoveTiming[] = []
  for (const uci of MOVES) {
    await board.square(uci.slice(0, 2)).click()
    await board.square(uci.slice(2)).hover()
    await page.evaluate(watchMove(uci.slice(0, 2)))
    await delay(PAUSE_MS)
    await page.mouse.down()
    timings.push(await page.evaluate<MoveTiming>('window.timing'))
    await page.mouse.up()
  }
  await board.expectGameOver('White wins by checkmate')
  return timings
}
