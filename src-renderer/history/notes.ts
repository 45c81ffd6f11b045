// Parts a PGN comment into its words and what its commands, such as [%eval], stand for.
import type { SquareName } from '@paratype/chess'

export interface Shape {
  readonly from: SquareName
  /** The same as `from` for a circle. */
  readonly to: SquareName
  readonly brush: 'green' | 'red' | 'blue' | 'yellow'
}

export interface Notes {
  /** Without the commands, which are meant for programs. */
  readonly text: string
  /** For the first side, as in +0.39, or #−3 if it is mated in three. */
  readonly evaluation: string | null
  /** How long the move took, in milliseconds. */
  readonly spentMs: number | null
  readonly shapes: readonly Shape[]
}

const COMMAND = /\[%(\w+)(?:\s([^[\]]*))?\]/g
const SHAPE = /^([GRBY])([a-l]\d\d?)([a-l]\d\d?)?$/
const BRUSHES = { G: 'green', R: 'red', B: 'blue', Y: 'yellow' } as const

function evaluationOf(value: string): string | null {
  const [, mate, number] = /^(#)?([-+]?\d{0,6}\.?\d{1,6})(?:,\d+)?$/.exec(value) ?? []
  if (number === undefined) return null
  const size = Math.abs(Number(number))
  const sign = number.startsWith('-') && (mate ?? size > 0) ? '−' : ''
  return mate ? `#${sign}${size}` : `${sign || (size > 0 ? '+' : '')}${size.toFixed(2)}`
}

function spentMsOf(value: string): number | null {
  if (!/^(\d+:){0,2}\d+(\.\d+)?$/.test(value)) return null
  return 1000 * value.split(':').reduce((seconds, part) => 60 * seconds + Number(part), 0)
}

const shapesOf = (value: string): Shape[] =>
  value.split(/[,\s]+/).flatMap((word) => {
    const [, colour, from, to = from] = SHAPE.exec(word) ?? []
    return from && to ? { from, to, brush: BRUSHES[colour as keyof typeof BRUSHES] } : []
  })

const NO_NOTES: Notes = { text: '', evaluation: null, spentMs: null, shapes: [] }

export function readNotes(comment: string | null | undefined): Notes {
  if (!comment) return NO_NOTES
  const commands = [...comment.matchAll(COMMAND)]
  const valuesOf = (...names: string[]): string[] =>
    commands.flatMap(([, name = '', value = '']) => (names.includes(name) ? value.trim() : []))
  return {
    text: comment.replace(COMMAND, ' ').replace(/\s+/g, ' ').trim(),
    evaluation: evaluationOf(valuesOf('eval')[0] ?? ''),
    spentMs: spentMsOf(valuesOf('emt')[0] ?? ''),
    shapes: valuesOf('cal', 'csl').flatMap(shapesOf),
  }
}
