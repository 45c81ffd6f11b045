// Each browser's JSON.parse words its errors differently, and most give no place. So the text is read again.
import { printParseErrorCode, visit } from 'jsonc-parser'
import { quoted } from '../vocabulary/errors'

/** The first token that JSON does not allow where it stands. */
interface Stop {
  readonly code: ReturnType<typeof printParseErrorCode>
  readonly offset: number
  readonly token: string
  /** Where the innermost bracket that is still open stands. */
  readonly open: number | undefined
}

function firstStop(text: string): Stop | undefined {
  const opened: number[] = []
  const begin = (offset: number): void => void opened.push(offset)
  const end = (offset: number): void => void (offset < text.length && opened.pop())
  let stop: Stop | undefined
  const onError = (error: number, offset: number, length: number): never => {
    const token = text.slice(offset, offset + length)
    stop = { code: printParseErrorCode(error), offset, token, open: opened.at(-1) }
    throw new SyntaxError()
  }
  try {
    visit(
      text,
      { onObjectBegin: begin, onArrayBegin: begin, onObjectEnd: end, onArrayEnd: end, onError },
      { disallowComments: true },
    )
  } catch {
    // Either it has stopped at the first error, or the text nests deeper than the stack.
  }
  return stop
}

const lineAt = (text: string, offset: number): number =>
  text.slice(0, offset).split(/\r\n|\r|\n/).length

/** A fault within one token. */
function misspelling({ code, token }: Stop): string | undefined {
  if (code === 'InvalidCommentToken' || token.startsWith('#')) return 'comments are not allowed'
  if (code === 'UnexpectedEndOfString') return 'a text has no closing " on its line'
  if (code === 'InvalidCharacter') return 'a text holds a tab or another control character'
  if (code === 'InvalidEscapeCharacter' || code === 'InvalidUnicode')
    return 'a backslash in a text must be written as \\\\'
  if (code === 'UnexpectedEndOfNumber') return `${quoted(token)} is not a number`
  if (code !== 'InvalidSymbol') return undefined
  if (/^[“”„«»‘’]/.test(token)) return 'curly quotes must be straight ones (")'
  if (/^['`]/.test(token)) return 'single quotes must be double ones (")'
  const unseen = /[\p{Z}\p{C}]/u.exec(token)?.[0].codePointAt(0)
  if (unseen !== undefined)
    return `it has the invisible character U+${unseen.toString(16).toUpperCase().padStart(4, '0')}`
  if (/^(true|false|null)$/i.test(token)) return `${token} must be written ${token.toLowerCase()}`
  return /^\p{L}/u.test(token) ? `the word ${token.slice(0, 40)} needs double quotes` : undefined
}

/** A fault in the commas, colons and brackets between tokens. */
function mispunctuation(text: string, { code, offset, token, open }: Stop): string {
  const before = text.slice(0, offset).trimEnd()
  const lineBefore = lineAt(text, before.length)
  const unexpected = `${quoted(token)} does not belong here`
  if (open === undefined)
    return code === 'EndOfFileExpected'
      ? `${quoted(token)} follows the end of the file's value`
      : unexpected
  const bracket = `the ${text[open]} on line ${lineAt(text, open)}`
  if (token === '') return `the file ends before ${bracket} is closed`
  const isList = text[open] === '['
  if (token === (isList ? ']' : '}') && before.endsWith(','))
    return `the comma on line ${lineBefore} has nothing after it, so remove it`
  if (code === 'ColonExpected') return 'a colon is missing after a name'
  if (code === 'ValueExpected' && /^[,\]}]$/.test(token) && /[:,]$/.test(before))
    return `a value is missing before ${quoted(token)}`
  const isOutOfPlace = isList
    ? /^[}:]$/.test(token)
    : token === ']' || (code === 'PropertyNameExpected' && token === '{')
  if (isOutOfPlace) return `${bracket} is not closed, or ${unexpected}`
  if (code === 'CommaExpected' && token !== ':')
    return `a comma is missing after the value on line ${lineBefore}`
  return code === 'PropertyNameExpected' ? 'a name in double quotes is missing' : unexpected
}

/** The line and the cause, for a text that `JSON.parse` has refused. */
export function describeSlip(text: string): string {
  const stop = firstStop(text)
  if (stop === undefined) return 'This is not JSON: its brackets nest too deep.'
  const cause = misspelling(stop) ?? mispunctuation(text, stop)
  return `At line ${lineAt(text, stop.offset)}, this is not JSON: ${cause}.`
}
