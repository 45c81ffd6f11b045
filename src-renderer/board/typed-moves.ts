import { returnToPresent, useTravel } from '../history/travel-store'
import { hasBegun } from '../room/room-phase'
import { ask, send, useCore } from '../shell/core-store'
import { cancelMove, useBoard } from './board-store'

/** Whether the move was played. If not, the reason is beside the board. */
export async function playTypedMove(text: string): Promise<boolean> {
  const obstacle = obstacleToMoving()
  returnToPresent()
  if (obstacle) return refuse(obstacle)
  const { answer, refusal } = await ask({ type: 'read-move', text })
  if (!answer) return refuse(refusal)
  const [reason] = answer.reasons
  if (!answer.legal) {
    // A text that speaks of no square is no move, and so no ruling to dispute.
    const { text = '', squares = [] } = reason ?? {}
    useBoard.setState({ refused: { text, squares, move: squares.length > 0 ? answer.move : null } })
    return false
  }
  cancelMove()
  await send({ type: 'move', uci: answer.move })
  return useCore.getState().refusal === null
}

/** What stands in the way, other than the rules. */
function obstacleToMoving(): string | null {
  const { game, room } = useCore.getState().view ?? {}
  if (room && !hasBegun(room)) return 'The game starts when both players are in the room.'
  if (room && !game?.outcome && game?.turn !== room.colour)
    return 'It is your opponent’s move. Press Enter again after it.'
  if (useTravel.getState().wanted !== null)
    return 'You were looking back. Press Enter again to play this move in the latest position.'
  return null
}

function refuse(text: string): false {
  useBoard.setState({ refused: { text, squares: [], move: null } })
  return false
}
