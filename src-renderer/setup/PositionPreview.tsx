import type { ReactNode } from 'react'
import { MiniBoard } from '../board/MiniBoard'
import { useShownPosition } from './setup-store'
import { isKnown } from './tools'

/** A picture of the position that has been set up. */
export function PositionPreview(): ReactNode {
  const review = useShownPosition()?.review
  return (
    <div className="start-preview" data-testid="position-preview">
      {review && (
        <MiniBoard
          label="The position that you have set up"
          equipment={review.description}
          pieces={review.arrangement.board
            .filter((piece) => isKnown(review.description, piece))
            .map((piece, id) => ({ ...piece, id }))}
          neutrals={review.arrangement.neutrals.filter((one) => isKnown(review.description, one))}
          markers={review.markers}
        />
      )}
    </div>
  )
}
