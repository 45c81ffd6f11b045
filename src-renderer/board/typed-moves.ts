import { ask, attempt, useCore } from '../bridge/core-store'
import { premoverIn } from '../bridge/room-phase'
import { returnToPresent, shownPlace } from '../history/travel-store'
import { playShown } from '../history/variation-moves'
import { cancelMove, isOnlyLookingBack, useBoard } from './board-store'

/** Whether the move was played, or kept as a premove. If not, the reason is beside the board. */
export async function playTypedMove(text: string): Promise<boolean> {
  if (isOnlyLookingBack()) {
    returnToPresent()
    return refuse(
      'You were looking back. Press Enter again to play this move in the latest position.',
    )
  }
  if (premoverIn(useCore.getState().view)) {
    cancelMove()
    const refusal = await attempt({ type: 'premove', uci: text.trim(), isTyped: true })
    return refusal === null || refuse(refusal)
  }
  const { answer, refusal } = await ask({ type: 'read-move', text, ...shownPlace() })
  if (!answer) return refuse(refusal)
  const [reason] = answer.reasons
  if (!answer.legal) {
    // A text that speaks of no square is no move, and so no ruling to dispute.
    const { text = '', squares = [] } = reason ?? {}
    useBoard.setState({ refused: { text, squares, move: squares.length > 0 ? answer.move : null } })
    return false
  }
  cancelMove()
  await playShown(answer.move)
  return useCore.getState().refusal === null
}

function refuse(text: string): false {
  useBoard.setState({ refused: { text, squares: [], move: null } })
  return false
}
