import type { RuleCard, VariantCard } from '../../src-main/core/api/rules-view'

/** Letters and digits alone, so that "losalamos" finds Los Alamos and "10 × 8" is "10x8". */
const simplified = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('×', 'x')
    .replace(/[^\p{L}\d]/gu, '')

export function holdsEveryWord(typed: string, texts: readonly string[]): boolean {
  const searched = texts.map(simplified).join(' ')
  return typed.split(/\s+/).every((word) => searched.includes(simplified(word)))
}

/** Some games that are variants elsewhere are presets here. */
export type Found = VariantCard | RuleCard

export const isVariant = (card: Found): card is VariantCard => 'objections' in card

/** Lower is better, and `null` is no match. People add "chess" to a variant's name. */
function closeness(card: Found, typed: string): number | null {
  const names = [card.name, card.id, ...card.otherNames]
  const whole = simplified(typed)
  if (names.some((name) => [simplified(name), `${simplified(name)}chess`].includes(whole))) return 0
  if (names.some((name) => simplified(name).startsWith(whole))) return 1
  if (holdsEveryWord(typed, [...names, 'chess'])) return isVariant(card) ? 2 : 4
  if (!isVariant(card)) return null
  const { files, ranks, kinds } = card.diagram.equipment
  const rest = [card.description, `${files}x${ranks}`, ...kinds.map((kind) => kind.name)]
  return holdsEveryWord(typed, [...names, 'chess', ...rest]) ? 3 : null
}

/** By any name, and a variant by its sentence, pieces or size too. The closest come first. */
export function searchGames(cards: readonly Found[], typed: string): Found[] {
  return cards
    .flatMap((card) => {
      const distance = closeness(card, typed)
      return distance === null ? [] : { card, distance }
    })
    .sort((a, b) => a.distance - b.distance)
    .map(({ card }) => card)
}
