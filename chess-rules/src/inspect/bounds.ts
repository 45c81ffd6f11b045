import type { Listed } from './views'

const MAX_TEXT = 300

/** How many items a list holds at most, so that no pack can make an answer huge. */
export const LIMITS = {
  facts: 40,
  groups: 100,
  matches: 12,
  productions: 300,
  nodes: 1000,
} as const

export const listed = <From, Item>(
  all: readonly From[],
  limit: number,
  view: (item: From, index: number) => Item,
): Listed<Item> => ({ items: all.slice(0, limit).map(view), total: all.length })

export const clipped = (text: string): string =>
  text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text

/** Whether a text has every word of the search, in any case. A search for a1 does not find a10. */
export function searchFor(search: string): (text: string) => boolean {
  const words = search.toLowerCase().split(/\s+/)
  const has = (text: string, word: string): boolean =>
    /[a-l]\d$/.test(word)
      ? text.split(word).some((rest, i) => i > 0 && !/^\d/.test(rest))
      : text.includes(word)
  return (text) => words.every((word) => has(text.toLowerCase(), word))
}
