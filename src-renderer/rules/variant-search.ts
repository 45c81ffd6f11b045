import type { VariantCard } from '../../src-main/core/api/rules-view'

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

/** By name, sentence, pieces or size. Those that are found by their names come first. */
export function searchVariants(variants: readonly VariantCard[], typed: string): VariantCard[] {
  const byName = variants.filter(({ id, name }) => holdsEveryWord(typed, [id, name]))
  const byRest = variants.filter(({ id, name, description, diagram: { equipment } }) => {
    const { files, ranks, kinds } = equipment
    const pieces = kinds.map((kind) => kind.name)
    // People add "chess" to a variant's name.
    return holdsEveryWord(typed, [id, name, 'chess', description, `${files}x${ranks}`, ...pieces])
  })
  return [...new Set([...byName, ...byRest])]
}
