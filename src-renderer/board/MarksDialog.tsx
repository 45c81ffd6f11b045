import type { ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { PieceMarkers, SquareMarkers } from '../markers/Markers'
import { sideName } from '../pieces/colours'
import { artOf } from '../pieces/piece-props'
import { PieceArt } from '../pieces/PieceArt'
import { CloseButton, Dialog } from '../ui/Dialog'
import { plyText } from '../wording/ply-text'
import { useBoard } from './board-store'
import { sizeStyle } from './geometry'
import { marksOf, type Mark } from './marks'
import './marks.css'

interface MarksDialogProps {
  readonly game: GameView
  readonly onClose: () => void
}

/** More squares than this are easier to see on the board than to read. */
const MOST_NAMED = 8

export function MarksDialog({ game, onClose }: MarksDialogProps): ReactNode {
  const strike = game.plies.findLast(({ striker }) => striker)
  return (
    <Dialog title="What the marks mean" className="marks" onClose={onClose}>
      <ul tabIndex={0} aria-label="Marks">
        {marksOf(game).map((mark, place) => (
          <li key={place}>
            <Sample game={game} mark={mark} />
            <p>
              {mark.meaning}
              {mark.squares.length > 0 && mark.squares.length <= MOST_NAMED && (
                <small>On {mark.squares.toSorted().join(', ')}</small>
              )}
            </p>
          </li>
        ))}
        {strike && (
          <li>
            <p>
              <b>{plyText(strike)}</b> is a strike: the piece stays where it is, and captures
              nothing.
            </p>
          </li>
        )}
        {game.statuses.map(({ colour, text }, place) => (
          <li key={`status ${place}`}>
            <p>
              <b>{sideName(game.description, colour)}</b> · {text}
            </p>
          </li>
        ))}
      </ul>
      <CloseButton />
    </Dialog>
  )
}

/** A board of one square, so that each mark is drawn by the styles that draw it in the game. */
function Sample({ game, mark }: { readonly game: GameView; readonly mark: Mark }): ReactNode {
  const bottom = useBoard((board) => board.bottom)
  const { marker, state, overlay, squares } = mark
  const markers = marker ? [marker] : []
  const piece = game.pieces.find(({ square }) => square === squares[0])
  return (
    <div
      className="board"
      data-bottom={bottom}
      style={sizeStyle({ files: 1, ranks: 1 })}
      aria-hidden
    >
      <div className="square" data-sample={state}>
        <SquareMarkers markers={markers} />
        {overlay && <span className={overlay} />}
        <div className="piece">
          {piece && <PieceArt {...artOf(game.description, piece, bottom)} />}
          <PieceMarkers markers={markers} />
        </div>
      </div>
    </div>
  )
}
