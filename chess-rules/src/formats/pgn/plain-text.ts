import { NOT_TEXT } from '../../vocabulary/errors'

const CONTROLS = /[^\P{Cc}\s\u0085]/gu

/** Joiners, direction marks and the letters of a flag are part of the word or the emoji before them. */
const JOINING = '\\u200c-\\u200f\\u061c\\u{e0020}-\\u{e007f}'
const INVISIBLE = new RegExp(`\\p{Cf}(?<![\\p{L}\\p{M}\\p{So}\\p{Sk}${JOINING}][${JOINING}])`, 'gu')

/** Formats that are written in letters, and would be searched for moves. */
const DOCUMENT = /^\s*(%PDF-|%!PS|\{\\rtf|<\?xml|(<!--[^]*)?<svg)/

/** Throws for a picture or a document. Zeros at the end are only what a crash has left. */
export function requireText(text: string): void {
  let end = text.length
  while (text[end - 1] === '\0') end--
  let controls = 0
  const tolerated = 3 + end / 100
  for (const { index } of text.matchAll(CONTROLS)) {
    if (index >= end || ++controls > tolerated) break
  }
  if (controls > tolerated || DOCUMENT.test(text.slice(0, 1000))) throw new Error(NOT_TEXT)
}

/** With one kind of line end and of space, and without what cannot be seen or the > of a quoted mail. */
export const plainText = (text: string): string =>
  text
    .replace(/\r\n?|[\u0085\u2028\u2029\f\v]/g, '\n')
    .replace(CONTROLS, '')
    .replace(INVISIBLE, '')
    .replace(/[\u00a0\u2000-\u200a\u202f\u205f]/g, ' ')
    .replace(/^(?:> ?){1,9}/gm, '')
