import type { Diagram, SquareName } from '@paratype/chess'
import { memo, type CSSProperties, type ReactNode } from 'react'
import { markersBySquare, PieceMarkers, SquareMarkers } from '../markers/Markers'
import { PieceArt } from '../pieces/PieceArt'
import { Arrows, type Arrow } from './Arrows'
import { cellOf } from './geometry'

interface MiniBoardProps {
  readonly label: string
  readonly equipment: Diagram['equipment']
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
                {piece && <PieceArt colour={piece.colour} look={piece.role} />}
                <PieceMarkers markers={markers.get(square) ?? []} />
              </div>
            </div>
          )
        })}
      </div>
      {move && <Arrows arrows={[arrowFor(move)]} bottom="white" />}
    </div>
  )
})

/** A piece that enters the board has no square to point from, so its square is circled. */
function arrowFor({ from, to, legal }: NonNullable<Diagram['move']>): Arrow {
  return { from: from ?? to, to, brush: legal ? 'green' : 'red', isCrossedOut: !legal }
}
