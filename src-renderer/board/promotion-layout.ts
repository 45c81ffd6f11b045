import type { Cell, Layout } from './geometry'

interface PickerGrid {
  readonly files: number
  readonly ranks: number
  /** One for each choice. The first is the target's. */
  readonly cells: readonly Cell[]
}

/** Every line, from `start` towards the farther edge and then back from it towards the nearer. */
function linesFrom(start: number, size: number): number[] {
  const step = start < size / 2 ? 1 : -1
  const order = (line: number): number =>
    (line - start) * step >= 0 ? Math.abs(line - start) : size + Math.abs(line - start)
  return [...Array(size).keys()].sort((a, b) => order(a) - order(b))
}

/** The choices run along the target's file, and on into the next files if that is too short. */
export function pickerGrid(
  count: number,
  target: Cell,
  board: Pick<Layout, 'files' | 'ranks'>,
): PickerGrid {
  // A tiny board may have fewer squares than choices.
  const split = Math.ceil(Math.sqrt(count / (board.files * board.ranks)))
  const [files, ranks] = [board.files * split, board.ranks * split]
  const rows = linesFrom(target.row * split, ranks)
  const cells = linesFrom(target.column * split, files).flatMap((column) =>
    rows.map((row) => ({ column, row })),
  )
  return { files, ranks, cells: cells.slice(0, count) }
}
