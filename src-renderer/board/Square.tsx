import type { Marker, NeutralKind, Piece, SquareName } from '@paratype/chess'
import { memo, type ReactNode } from 'react'
import type { PieceProps } from '../pieces/piece-props'
import { NeutralArt, PieceArt } from '../pieces/PieceArt'
import { lazyPart } from '../ui/lazy-part'
import { isDark } from './geometry'

const useMarkers = lazyPart(() => import('../markers/Markers'))

interface SquareProps extends PieceProps {
  readonly square: SquareName
  readonly piece: Piece | undefined
  /** What the piece is called, with its side. */
  readonly name: string
  readonly neutral: NeutralKind | undefined
  /** The neutral piece that a pick of this square is named for. */
  readonly placed: NeutralKind | undefined
  /** What a roll of this turn did here. */
  readonly struckBy: string | undefined
  readonly isPickable: boolean
  readonly showsRank: boolean
  readonly showsFile: boolean
  readonly markers: readonly Marker[] | undefined
  readonly moveMarkers: readonly Marker[] | undefined
  /** Restarts the animation of the move's markers, when two moves running mark one square. */
  readonly ply: number
  /** A CSS `translate` value, while the piece is carried away from its square. */
  readonly carriedBy: string | undefined
  readonly isSelected: boolean
  readonly isTarget: boolean
  /** The selected king would castle by coming here. */
  readonly isPartner: boolean
  /** Names the presets or packs, if the selected piece could not come here without them. */
  readonly packCredits: readonly string[] | undefined
  /** In the reason why a move was refused. */
  readonly isInvolved: boolean
  readonly isUnderDrag: boolean
  readonly isLastMove: boolean
  readonly isPremove: boolean
  readonly isChecked: boolean
  /** A royal piece is attacked here, whether or not the rules call that check. */
  readonly isAttacked: boolean
  readonly isMovable: boolean
  readonly hasCursor: boolean
}

export const Square = memo(function Square(props: SquareProps): ReactNode {
  const { square, piece, neutral, placed, struckBy, carriedBy, isTarget, isChecked, isAttacked } =
    props
  const { markers = [], moveMarkers = [] } = props
  const allMarkers = [...markers, ...moveMarkers]
  const marks = useMarkers(allMarkers.length > 0)
  const notes = [...(props.packCredits ?? []), ...new Set(allMarkers.map(({ label }) => label))]
  if (struckBy) notes.push(struckBy)
  // A marker draws and names a kind that has no look.
  const drawn = neutral?.look || markers.length === 0 ? neutral : undefined
  const art = piece ? <PieceArt {...props} /> : drawn && <NeutralArt {...drawn} />
  const label = [
    square,
    piece && props.name,
    drawn?.role,
    isChecked ? 'in check' : isAttacked && 'attacked',
    isTarget && (props.isPickable ? 'can be picked' : 'legal move'),
    isTarget && props.isPartner && 'castles',
    props.isLastMove && 'last move',
    props.isPremove && 'premove',
    props.isInvolved && 'involved in the refused move',
    ...notes,
  ]
  return (
    <div
      className={isDark(square) ? 'square dark' : 'square'}
      role="gridcell"
      tabIndex={props.hasCursor ? 0 : -1}
      aria-label={label.filter(Boolean).join(', ')}
      title={notes.join('\n') || undefined}
      aria-selected={props.isSelected}
      data-square={square}
      data-guide={piece && `${piece.colour}-${piece.role}`}
      data-target={isTarget ? ((piece ?? neutral) ? 'occupied' : 'empty') : undefined}
      data-pickable={props.isPickable || undefined}
      data-pack-move={props.packCredits ? true : undefined}
      data-involved={props.isInvolved || undefined}
      data-under-drag={props.isUnderDrag || undefined}
      data-last-move={props.isLastMove || undefined}
      data-premove={props.isPremove || undefined}
      data-check={isChecked || isAttacked || undefined}
      data-movable={props.isMovable || undefined}
    >
      {marks && <marks.SquareMarkers markers={markers} />}
      {marks && <marks.SquareMarkers key={props.ply} markers={moveMarkers} />}
      {marks && !art && <marks.PieceMarkers markers={allMarkers} />}
      {props.showsRank && (
        <span className="coordinate rank" aria-hidden data-label={square.slice(1)} />
      )}
      {props.showsFile && (
        <span className="coordinate file" aria-hidden data-label={square.charAt(0)} />
      )}
      {props.packCredits && <span className="pack-move" />}
      {props.isInvolved && <span className="involved" />}
      {struckBy && <span key={struckBy} className="struck" />}
      {placed && !art && (
        <div className="piece ghost placed">
          <NeutralArt {...placed} />
        </div>
      )}
      {art && carriedBy && <div className="piece ghost">{art}</div>}
      {art && (
        <div
          key={piece?.id ?? drawn?.role}
          className={carriedBy ? 'piece carried' : 'piece'}
          style={{ translate: carriedBy }}
          data-piece={piece && `${piece.colour}-${piece.role}`}
          data-neutral={drawn?.role}
        >
          {art}
          {marks && <marks.PieceMarkers markers={allMarkers} />}
        </div>
      )}
    </div>
  )
})
