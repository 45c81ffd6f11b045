// What a page keeps outside the database, because it must be its own or be written at once.
import type { TextStorage } from '../core/platform/platform'
import type { ClosingClock } from '../core/saves/closing-clock'
import { BOOKMARK_KEY } from '../core/saves/keys'

const CLOCK_KEY = 'paratype-parting-clock'

/** Web storage throws where it is blocked or full, and all that is kept there can be done without. */
function attempt<T>(use: () => T): T | null {
  try {
    return use()
  } catch {
    return null
  }
}

/** A reload then returns to this tab's game and seat, whatever another tab has played since. */
export const withOwnBookmark = (storage: TextStorage): TextStorage => ({
  ...storage,
  read: async (key) =>
    (key === BOOKMARK_KEY ? attempt(() => sessionStorage.getItem(key)) : null) ?? storage.read(key),
  write(key, text) {
    if (key === BOOKMARK_KEY) attempt(() => sessionStorage.setItem(key, text))
    return storage.write(key, text)
  },
})

export function noteClosingClock(clock: ClosingClock | null): void {
  if (clock) attempt(() => localStorage.setItem(CLOCK_KEY, JSON.stringify(clock)))
}

export const closingClock = (): unknown =>
  attempt(() => JSON.parse(localStorage.getItem(CLOCK_KEY) ?? ''))
