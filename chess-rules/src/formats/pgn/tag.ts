// No pattern here has two parts that can match the same run of text, so each is linear.

export const QUOTE = '["“”„«»″]'

const NAME = /^\[[ \t]*([\w+#=:-]{1,255})([ \t]*)/
const ESCAPED = /^"([^"\\]*(?:\\.[^"\\]*)*)"[ \t]*\]/
/** With no quotes it could be a title in brackets, so no words may follow it. */
const BARE = /^([^\]"]{0,200})\](?=[ \t]{0,40}(?:$|[[\d{]))/

/** For typographic quotes, and for quotes or a last backslash that were not escaped. */
const SLOPPY = [QUOTE, "['‘’]"].map((quote) => ({
  opening: new RegExp(`^${quote}`),
  closing: new RegExp(`${quote}[ \\t]{0,40}\\](?!\\()`),
}))

export interface Tag {
  readonly name: string
  readonly value: string
  /** How much of the text it takes up. */
  readonly length: number
}

/** The tag that a text starts with, or `null` if it starts with something else. */
export function readTag(text: string): Tag | 'unclosed' | null {
  const [head, name = '', gap] = NAME.exec(text) ?? []
  if (head === undefined) return null
  const rest = text.slice(head.length)
  const tag = (value: string, length: number): Tag => ({
    name: name.replace(/[:=]$/, ''),
    value,
    length: head.length + length,
  })

  const [escaped, content = ''] = ESCAPED.exec(rest) ?? []
  if (escaped) return tag(content.replace(/\\(["\\])/g, '$1'), escaped.length)
  const quotes = SLOPPY.find(({ opening }) => opening.test(rest))
  if (quotes) {
    const end = quotes.closing.exec(rest.slice(1))
    return end ? tag(rest.slice(1, 1 + end.index), 1 + end.index + end[0].length) : 'unclosed'
  }
  if (!gap) return null
  const [bare, value = ''] = BARE.exec(rest) ?? []
  if (bare) return tag(value.trim(), bare.length)
  return rest.slice(0, 300).includes(']') ? null : 'unclosed'
}
