import type { Cell, Layout } from './geometry'

interface PickerGrid {
  readonly files: number
  readonly ranks: number
  /** One for each choice. The first is the nearest to the target. */
  readonly cells: readonly Cell[]
}

/** What a finger needs. */
const TARGET_PX = 44

/** Every line, from `start` towards the farther edge and then back from it towards the nearer. */
function linesFrom(start: number, size: number): number[] {
  const step = start < size / 2 ? 1 : -1
  const order = (line: number): number =>
    (line - start) * step >= 0 ? Math.abs(line - start) : size + Math.abs(line - start)
  return [...Array(size).keys()].sort((a, b) => order(a) - order(b))
}

/**
 * The choices run along the target's file, and on into the next files if that is too short. They keep
 * off a target that was touched, where a second tap would land.
 */
export function pickerGrid(
  count: number,
  target: Cell,
  board: Pick<Layout, 'files' | 'ranks'>,
  { squarePx = TARGET_PX, isTouched = false } = {},
): PickerGrid {
  // On a small screen a choice takes more than a square.
  const fitting = (squares: number): number =>
    Math.max(1, Math.min(squares, Math.floor((squares * squarePx) / TARGET_PX)))
  // A tiny board may have fewer squares than choices.
  for (let split = 1; ; split++) {
    const [files, ranks] = [fitting(board.files) * split, fitting(board.ranks) * split]
    const columns = linesOver(target.column, board.files, files)
    const rows = linesOver(target.row, board.ranks, ranks)
    const cells = linesFrom(columns[0] ?? 0, files)
      .flatMap((column) => linesFrom(rows[0] ?? 0, ranks).map((row) => ({ column, row })))
      .filter(({ column, row }) => !(isTouched && columns.includes(column) && rows.includes(row)))
    if (cells.length >= count) return { files, ranks, cells: cells.slice(0, count) }
  }
}

/** The picker's lines that lie over one of the board's. */
const linesOver = (line: number, ofBoard: number, ofPicker: number): number[] =>
  [...Array(ofPicker).keys()].filter(
    (own) => own * ofBoard < (line + 1) * ofPicker && (own + 1) * ofBoard > line * ofPicker,
  )
