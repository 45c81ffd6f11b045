import type { Appearance } from '@paratype/chess'
import type { ReactNode } from 'react'
import type { Layout } from './geometry'
import { linesThroughPoints, palaceDiagonals, rowAboveRiver, squareEdges } from './line-paths'

interface BoardLinesProps {
  readonly appearance: Appearance
  readonly layout: Layout
}

const WATER = 'rgb(120 195 240 / 55%)'

/** The grid of a board that is not checkered, and any river and palaces. */
export function BoardLines({ appearance, layout }: BoardLinesProps): ReactNode {
  const { board, river, palace } = appearance
  const { files, ranks } = layout
  const isOnPoints = board === 'points'
  // Between squares there is no room for a river, so it runs along their edges.
  const [width, depth] = isOnPoints ? [files - 1, 1] : [files, 0.16]
  const lines = [
    isOnPoints ? linesThroughPoints(layout, river) : '',
    board === 'plain' ? squareEdges(layout) : '',
    palace ? palaceDiagonals(palace, layout) : '',
  ]
  return (
    <svg className="board-lines" viewBox={`-0.5 -0.5 ${files} ${ranks}`} aria-hidden>
      {river !== undefined && river < ranks && (
        <rect
          data-river
          x={(files - 1 - width) / 2}
          y={rowAboveRiver(river, layout) + (1 - depth) / 2}
          width={width}
          height={depth}
          fill={WATER}
          stroke="none"
        />
      )}
      <path d={lines.join('')} fill="none" strokeWidth={0.025} strokeLinecap="square" />
    </svg>
  )
}
