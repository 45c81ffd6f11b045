const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()

/** Whether some texts hold every word that was typed, in any case and with or without accents. */
export function searchFor(typed: string): (texts: () => readonly (string | null)[]) => boolean {
  const words = folded(typed)
    .split(/[\s,]+/)
    .filter(Boolean)
  return (texts) => {
    if (words.length === 0) return true
    const haystack = folded(texts().join('\n'))
    return words.every((word) => haystack.includes(word))
  }
}

export const PAGE_LENGTH = 50
