// The signs that people write for PGN's numeric annotations.

const MARKS = { '!': 1, '?': 2, '!!': 3, '??': 4, '!?': 5, '?!': 6 }

/** Verdicts on a position, which may stand right behind a move. */
const VERDICTS = {
  ...{ '□': 7, '=': 10, '∞': 13, '+=': 14, '+/=': 14, '⩲': 14, '=+': 15, '=/+': 15, '⩱': 15 },
  ...{ '+/-': 16, '±': 16, '-/+': 17, '∓': 17, '+-': 18, '-+': 19 },
  ...{ '+--': 20, '+/--': 20, '--+': 21, '--/+': 21 },
}

/** These are kept as they are written, since their numbers would have to name a side. */
const SIDELESS = ['=∞', '=/∞', '∞/=', '⊙', '⨀', '○', '⟳', '↑', '→', '⇆', '⇄', '⊕']

const NAGS = new Map(Object.entries({ ...MARKS, ...VERDICTS, N: 146, TN: 146 }))

const ANY_VERDICT = [...Object.keys(VERDICTS), ...SIDELESS]
  .map((sign) => sign.replaceAll('+', '\\+'))
  .join('|')
const AFTER_MOVE = new RegExp(`(?<=[\\dA-Za-z+#)])([!?]{1,2})?(${ANY_VERDICT})?$`)

const plainSign = (word: string): string => word.replace(/[\p{Pd}−]/gu, '-')

export const isSign = (word: string): boolean =>
  NAGS.has(plainSign(word)) || SIDELESS.includes(word)

export const nagOf = (sign: string): number | undefined => NAGS.get(plainSign(sign))

/** The mark and the verdict that a word ends in. */
export const signsAfter = (word: string): string[] =>
  AFTER_MOVE.exec(plainSign(word))?.slice(1).filter(Boolean) ?? []
