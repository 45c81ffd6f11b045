// Splits a variants.ini into its sections, keeping the line that each thing is on.
import { decode } from 'ini'
import { RulesError } from '../../vocabulary/errors'
import { byteLength } from '../ruleset-file'

export const INI_LIMITS = { bytes: 1024 * 1024, sections: 500 } as const

export interface Entry {
  readonly line: number
  readonly key: string
  /** `null` if the line has no equals sign. */
  readonly value: string | null
}

export interface Section {
  readonly line: number
  readonly name: string
  readonly parent: string | null
  /** The comment just above it. */
  readonly note: string
  readonly isWellFormed: boolean
  readonly entries: Entry[]
}

/** What refuses one section. */
export class SectionError extends Error {
  constructor(line: number, problem: string) {
    super(`Line ${line}: ${/[.?]$/.test(problem) ? problem : `${problem}.`}`)
  }
}

const HEADER = /^\[([^\]:]*)(?::([^\]]*))?(\]\s*(?:[#;]|$))?/

/** The library gives no line numbers, so it reads one line at a time. */
function entryOf(text: string, line: number): Entry {
  const [[key, value] = [text, true]] = Object.entries<unknown>(
    decode(text, { bracketedArray: false }),
  )
  return { line, key, value: /^[^#;]*=/.test(text) ? String(value) : null }
}

export function sectionsOf(text: string): Section[] {
  if (typeof text !== 'string') throw new RulesError('A variants.ini is text.')
  if (text.length > INI_LIMITS.bytes || byteLength(text) > INI_LIMITS.bytes)
    throw new RulesError(`The file is larger than the limit of ${INI_LIMITS.bytes / 1024 ** 2} MB.`)
  const sections: Section[] = []
  let comments: string[] = []
  text.split(/\r\n?|\n/).forEach((written, i) => {
    const line = written.trim()
    if (/^[#;]/.test(line)) return void comments.push(line.replace(/^[#;\s]+/, ''))
    const [header, name = '', parent, end] = HEADER.exec(line) ?? []
    if (header !== undefined) {
      const note = comments.join(' ')
      const isWellFormed = end !== undefined && name.trim() !== ''
      sections.push({
        line: i + 1,
        name: name.trim(),
        parent: parent?.trim() || null,
        note,
        isWellFormed,
        entries: [],
      })
    } else if (line !== '') sections.at(-1)?.entries.push(entryOf(line, i + 1))
    if (sections.length > INI_LIMITS.sections)
      throw new RulesError(`The file has more than the limit of ${INI_LIMITS.sections} sections.`)
    comments = []
  })
  return sections
}
