import type { SquareName } from '@paratype/chess'
import type { ReactNode } from 'react'
import './arrows.css'
import { cellOf, type Layout } from './geometry'

export interface Arrow {
  readonly from: SquareName
  /** The same as `from` for a circle. */
  readonly to: SquareName
  readonly brush: 'green' | 'red' | 'blue'
  readonly isCrossedOut?: boolean
}

interface ArrowsProps {
  readonly arrows: readonly Arrow[]
  readonly layout: Layout
}

export function Arrows({ arrows, layout }: ArrowsProps): ReactNode {
  return (
    <svg className="arrows" viewBox={`-0.5 -0.5 ${layout.files} ${layout.ranks}`} aria-hidden>
      {arrows.map(({ from, to, brush, isCrossedOut }) => {
        const [start, end] = [cellOf(from, layout), cellOf(to, layout)]
        const [across, down] = [end.column - start.column, end.row - start.row]
        const tail = 0.3 - Math.hypot(across, down)
        return (
          <g
            key={from + to}
            data-arrow={from + to}
            data-brush={brush}
            transform={`translate(${end.column} ${end.row})`}
          >
            {from === to ? (
              <circle className="stroke" r="0.45" />
            ) : (
              <path
                transform={`rotate(${(Math.atan2(down, across) * 180) / Math.PI})`}
                d={`M${tail} -0.09H-0.38V-0.29L0.08 0-0.38 0.29V0.09H${tail}Z`}
              />
            )}
            {isCrossedOut && (
              <path className="stroke cross" d="M-0.34-0.34 0.34 0.34M0.34-0.34-0.34 0.34" />
            )}
          </g>
        )
      })}
    </svg>
  )
}
