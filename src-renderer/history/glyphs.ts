import type { Colour } from '@paratype/chess'

type Glyph = readonly [sign: string, meaning: string]

/** By the number of PGN's annotation. Signs that many fonts lack, such as ⩲, have their plain spelling. */
const OF_EITHER: Readonly<Record<number, Glyph>> = {
  1: ['!', 'A good move'],
  2: ['?', 'A mistake'],
  3: ['!!', 'A brilliant move'],
  4: ['??', 'A blunder'],
  5: ['!?', 'An interesting move'],
  6: ['?!', 'A dubious move'],
  7: ['□', 'The only move'],
  8: ['□', 'The only move'],
  10: ['=', 'The position is equal'],
  11: ['=', 'The position is equal'],
  12: ['=', 'The position is equal'],
  13: ['∞', 'The position is unclear'],
  140: ['∆', 'With the idea'],
  141: ['∇', 'Aimed against'],
  142: ['≥', 'Better'],
  143: ['≤', 'Worse'],
  146: ['N', 'A novelty'],
}

/** These come in pairs: the even number is for the first side, and the next one for the other. */
const OF_A_SIDE: Readonly<Record<number, readonly [...Glyph, secondSign?: string]>> = {
  14: ['+=', 'is slightly better', '=+'],
  16: ['±', 'is better', '∓'],
  18: ['+−', 'is winning', '−+'],
  20: ['+−', 'is winning easily', '−+'],
  22: ['⊙', 'is in zugzwang'],
  26: ['○', 'has more space'],
  32: ['⟳', 'is ahead in development'],
  36: ['↑', 'has the initiative'],
  40: ['→', 'has an attack'],
  44: ['=∞', 'has compensation'],
  132: ['⇆', 'has counterplay'],
  138: ['⊕', 'is short of time'],
}

/** One that has no common sign is shown as PGN writes it. */
export function glyphOf(nag: number, nameOf: (colour: Colour) => string): Glyph {
  const [sign, meaning, secondSign = sign] = OF_A_SIDE[nag - (nag % 2)] ?? []
  if (sign && secondSign)
    return nag % 2 === 0
      ? [sign, `${nameOf('white')} ${meaning}`]
      : [secondSign, `${nameOf('black')} ${meaning}`]
  return OF_EITHER[nag] ?? [`$${nag}`, '']
}

/** A mark on the move stands right behind it, and a verdict on the position after a space. */
export const glyphText = (nags: readonly number[] = []): string =>
  nags
    .filter((nag) => nag > 0)
    .toSorted((one, other) => one - other)
    .map((nag) => (nag > 6 ? ' ' : '') + glyphOf(nag, String)[0])
    .join('')
