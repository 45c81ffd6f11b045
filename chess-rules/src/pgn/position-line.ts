/** What a line that holds a position says: a FEN, an EPD record, or the address of an analysis board. */
export interface PositionLine {
  /** `FEN`, and any that the line implies. */
  readonly tags: Readonly<Record<string, string>>
  /** The words around the position. */
  readonly comment: string
  /** Where on the line its moves start, or -1. */
  readonly movesAt: number
}

/** Far more than a FEN with a label or an address takes. */
const SEARCHED = 1000

const RANK = '[pnbrqk1-8~]{1,16}'
const BOARD = new RegExp(
  `(?<![a-z\\d~])(?:${RANK}/){7}${RANK}(?:/[pnbrqk]*|\\[[a-z-]*\\])?(?![a-z\\d~/])`,
  'i',
)
/** A board with a slip in it, which must be reported and not taken for prose. */
const FAULTY_BOARD =
  /(?<=^(?:fen:?\s{0,9})?["“]?)(?:[\w~]{1,20}\/){3}(?:(?:[\w~]{1,20}\/){2}[\w~/[\]]*|[\w~/]+(?= [wb]\b))/i

const field = (pattern: string): string => `(?:[ \\t_]{1,9}(?:${pattern})(?=[\\s_;,"”?&#)]|\\.?$))`
const FIELDS = new RegExp(
  `^(?:${field('[wb]')}(?:${field('-|[KQA-Hkqa-h]{1,4}')}(${field('-|[a-h][1-8]')})?)?` +
    `${field('\\+?\\d\\+\\d|\\d{1,6}')}{0,3})?`,
)

const NO_LABEL = /^[\s"“>*-]*(?:\d+[.)]\s*)?(?:position )?(?:fen\b:?)?[\s"“]*$/i
const MOVES = /^[\s;,]{0,9}(?:moves\s|(?=\d{1,4}\s?[.…]|[NBRQK]?[a-h]?[1-8]?x?[a-h][1-8](?:\s|$)))/
const VARIANT_IN_ADDRESS = /(?:\/analysis\/|[?&]variant=)([a-z]{4,20}(?:960)?)(?:[/&]|$)/i

const withoutEscapes = (address: string): string =>
  address
    .replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/\+[wb]\+[^&]*/, (fields) => fields.replaceAll('+', ' '))

const operand = (operations: string, opcode: string): string | undefined =>
  new RegExp(`(?:^|;) ?${opcode} "?([^";]*)`).exec(operations)?.[1]

export function readPositionLine(line: string): PositionLine | null {
  const start = line.slice(0, SEARCHED)
  const isAddress = /^\S*(?::\/\/|\.(?:org|com)\/)/.test(start)
  const text = (isAddress ? withoutEscapes(start) : start).replace(/\p{Pd}/gu, '-')
  const board = BOARD.exec(text) ?? (isAddress ? null : FAULTY_BOARD.exec(text))
  if (board === null) return null
  const label = text.slice(0, board.index)
  const afterBoard = board.index + board[0].length
  const [fields = '', fourth] = FIELDS.exec(text.slice(afterBoard)) ?? []
  const end = afterBoard + fields.length
  const FEN = board[0] + fields.replace(/[\s_]+/g, ' ')
  if (isAddress) {
    const [, Variant] =
      VARIANT_IN_ADDRESS.exec(label) ?? VARIANT_IN_ADDRESS.exec(text.slice(end)) ?? []
    const slip = /^[ _][^?&#]*/.exec(text.slice(end))?.[0].replaceAll('_', ' ') ?? ''
    return { tags: { FEN: FEN + slip, ...(Variant && { Variant }) }, comment: '', movesAt: -1 }
  }

  const title = NO_LABEL.test(label) ? '' : label
  const moves = MOVES.exec(text.slice(end))
  if (moves) return { tags: { FEN }, comment: title, movesAt: end + moves[0].length }
  const rest = line
    .slice(end)
    .replace(/^[\s;,."”]+/, '')
    .replace(/\s+/g, ' ')
  // What may be a mistyped field goes with the FEN, whose reader names the fault.
  if (/^[\w+-]/.test(rest) && line[end] !== ';' && (!fourth || /^[\d+-]/.test(rest)))
    return { tags: { FEN: `${FEN} ${rest}` }, comment: title, movesAt: -1 }
  const [Event, halfmoves, fullmoves] = ['id', 'hmvc', 'fmvn'].map((code) => operand(rest, code))
  const counters = (halfmoves ?? fullmoves) ? ` ${halfmoves ?? 0} ${fullmoves ?? 1}` : ''
  const tags = { FEN: /\s\d+$/.test(FEN) ? FEN : FEN + counters, ...(Event && { Event }) }
  return { tags, comment: `${title} ${rest}`.trim(), movesAt: -1 }
}

/** A FEN as a tag or a flag gives it, without what people leave around one. */
export const bareFen = (text: string): string => readPositionLine(text.trim())?.tags['FEN'] ?? text
