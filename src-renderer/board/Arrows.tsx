import type { SquareName } from '@paratype/chess'
import type { ReactNode } from 'react'
import './arrows.css'
import { cellOf, type Cell, type Layout } from './geometry'

export interface Arrow {
  readonly from: SquareName
  /** The same as `from` for a circle. */
  readonly to: SquareName
  readonly brush: 'green' | 'red' | 'blue' | 'yellow'
  readonly isCrossedOut?: boolean
  /** It ends before its square, so as not to hide what stands there. */
  readonly stopsShort?: boolean
  /** It leaves the board by one side, and comes back on the other. */
  readonly wraps?: boolean | undefined
  /** A dotted line to a sight, for a piece that acts from where it stands. */
  readonly stays?: boolean | undefined
  /** Its place among the steps of a turn. */
  readonly number?: number | undefined
}

interface ArrowsProps {
  readonly arrows: readonly Arrow[]
  readonly layout: Layout
}

type Leg = readonly [start: Cell, end: Cell]

const along = ([start, end]: Leg, share: number): Cell => ({
  column: start.column + share * (end.column - start.column),
  row: start.row + share * (end.row - start.row),
})

const lengthOf = ([start, end]: Leg): number =>
  Math.hypot(end.column - start.column, end.row - start.row)

/** The way out, if there is one, and the way to the end. */
function legsOf({ from, to, wraps }: Arrow, layout: Layout): [Leg | null, Leg] {
  const [start, end] = [cellOf(from, layout), cellOf(to, layout)]
  if (!wraps) return [null, [start, end]]
  const round = end.column < start.column ? layout.files : -layout.files
  const edge = round > 0 ? layout.files - 0.5 : -0.5
  const beyond = { ...end, column: end.column + round }
  const exit = along([start, beyond], (edge - start.column) / (beyond.column - start.column))
  return [
    [start, exit],
    [{ ...exit, column: edge - round }, end],
  ]
}

const at = ({ column, row }: Cell): string => `translate(${column} ${row})`

/** `gap` is how far from its start it begins. */
function Shaft({
  leg,
  gap,
  stays,
}: {
  leg: Leg
  gap: number
  stays?: boolean | undefined
}): ReactNode {
  const [start, end] = leg
  const angle = (Math.atan2(end.row - start.row, end.column - start.column) * 180) / Math.PI
  const tail = gap - lengthOf(leg)
  return (
    <g transform={`${at(end)} rotate(${angle})`}>
      {stays ? (
        <>
          <path className="stroke dotted" d={`M${tail + 0.35} 0H-0.9`} />
          <path
            className="stroke"
            d="M-0.6 0a0.6 0.6 0 1 0 1.2 0a0.6 0.6 0 1 0-1.2 0m-0.2 0h0.35m0.9 0h0.35M0-0.8v0.35m0 0.9v0.35"
          />
        </>
      ) : (
        <path d={`M${tail} -0.09H-0.38V-0.29L0.08 0-0.38 0.29V0.09H${tail}Z`} />
      )}
    </g>
  )
}

export function Arrows({ arrows, layout }: ArrowsProps): ReactNode {
  return (
    <svg className="arrows" viewBox={`-0.5 -0.5 ${layout.files} ${layout.ranks}`} aria-hidden>
      {arrows.map((arrow, place) => {
        const { from, to, brush, isCrossedOut, stopsShort, stays, number } = arrow
        const [wayOut, whole] = legsOf(arrow, layout)
        const length = lengthOf(whole)
        const shortfall = isCrossedOut ? 0.85 : 0.5
        const end = stopsShort && length > 1.2 ? along(whole, 1 - shortfall / length) : whole[1]
        return (
          <g key={place} data-arrow={from + to} data-brush={brush}>
            {wayOut && <Shaft leg={wayOut} gap={0.3} />}
            {from === to ? (
              <circle className="stroke" r="0.45" transform={at(end)} />
            ) : (
              <Shaft leg={[whole[0], end]} gap={wayOut ? -0.2 : 0.3} stays={stays} />
            )}
            {isCrossedOut && (
              <path
                className="stroke cross"
                transform={at(end)}
                d="M-0.34-0.34 0.34 0.34M0.34-0.34-0.34 0.34"
              />
            )}
            {number && from !== to && (
              <g transform={at(along(whole, 0.45))}>
                <rect x={-0.36} y={-0.36} width={0.72} height={0.72} rx={0.36} />
                <text transform="scale(0.05)" dy="0.36em">
                  {number}
                </text>
              </g>
            )}
          </g>
        )
      })}
    </svg>
  )
}
