/** One spelling for what looks alike, or has no key of its own: accents, dashes, ½. */
const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/\p{Pd}/gu, '-')
    .replaceAll('⁄', '/')
    .toLowerCase()

/** A day of the month counts only on its own, or the 3 of "Dec 3" would find the 31st, 3:15 and Nf3. */
function finderOf(word: string): (haystack: string) => boolean {
  if (!/^\p{Nd}{1,2}\.?$/u.test(word)) return (haystack) => haystack.includes(word)
  const day = word.replace('.', '\\.')
  const alone = new RegExp(`(?<![a-z\\p{Nd}]|\\p{Nd}[-:./])${day}(?![-:./]?\\p{Nd})`, 'u')
  return (haystack) => alone.test(haystack)
}

/** Whether some texts hold every word that was typed, in any case and with or without accents. */
export function searchFor(typed: string): (texts: () => readonly (string | null)[]) => boolean {
  const finders = folded(typed)
    .split(/[\s,·]+/)
    .filter((word) => !/^[-.]*$/.test(word))
    .map(finderOf)
  return (texts) => {
    if (finders.length === 0) return true
    const haystack = folded(texts().join('\n'))
    return finders.every((isIn) => isIn(haystack))
  }
}

export const PAGE_LENGTH = 50
