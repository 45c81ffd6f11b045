import type { Diagram, SquareName } from '@paratype/chess'
import { memo, type CSSProperties, type ReactNode } from 'react'
import { markersBySquare, PieceMarkers, SquareMarkers } from '../markers/Markers'
import { PieceArt } from '../pieces/PieceArt'
import { cellOf, SIZE } from './geometry'

interface MiniBoardProps {
  readonly label: string
  readonly pieces: Readonly<Diagram['pieces']>
  readonly markers: Readonly<Diagram['markers']>
  readonly move?: Diagram['move']
}

function placeOf(square: SquareName): CSSProperties {
  const { column, row } = cellOf(square, 'white')
  return { gridColumn: column + 1, gridRow: row + 1 }
}

/** A picture of a position. Only squares that show something get an element. */
export const MiniBoard = memo(function MiniBoard(props: MiniBoardProps): ReactNode {
  const { label, pieces, move } = props
  const markers = markersBySquare(props.markers)
  const squares = new Set([...pieces.map(({ square }) => square), ...markers.keys()])
  return (
    <div className="board mini-board" role="img" aria-label={label} title={label}>
      <div className="mini-squares">
        {[...squares].map((square) => {
          const piece = pieces.find((one) => one.square === square)
          return (
            <div key={square} style={placeOf(square)}>
              <SquareMarkers markers={markers.get(square) ?? []} />
              <div className="piece">
                {piece && <PieceArt colour={piece.colour} role={piece.role} />}
                <PieceMarkers markers={markers.get(square) ?? []} />
              </div>
            </div>
          )
        })}
      </div>
      {move && <MoveArrow move={move} />}
    </div>
  )
})

/** A piece that enters the board has no square to point from, so its square is circled. */
function MoveArrow({ move }: { readonly move: NonNullable<Diagram['move']> }): ReactNode {
  const end = cellOf(move.to, 'white')
  const start = move.from ? cellOf(move.from, 'white') : end
  const [across, down] = [end.column - start.column, end.row - start.row]
  const length = Math.hypot(across, down)
  const degrees = (Math.atan2(down, across) * 180) / Math.PI
  return (
    <svg className="move-arrow" data-legal={move.legal} viewBox={`-0.5 -0.5 ${SIZE} ${SIZE}`}>
      <g transform={`translate(${end.column} ${end.row})`}>
        {length > 0 ? (
          <path
            transform={`rotate(${degrees})`}
            d={`M${0.3 - length} -0.11H-0.4V-0.34L0.12 0-0.4 0.34V0.11H${0.3 - length}Z`}
          />
        ) : (
          <circle className="stroke" r="0.42" />
        )}
        {!move.legal && <path className="stroke" d="M-0.34-0.34 0.34 0.34M0.34-0.34-0.34 0.34" />}
      </g>
    </svg>
  )
}
