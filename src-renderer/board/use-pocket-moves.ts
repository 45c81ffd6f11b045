import type { Role } from '@paratype/chess'
import { useRef, useState, type CSSProperties, type DOMAttributes } from 'react'
import { inInputOrder } from '../bridge/input-queue'
import { focusBoard } from '../ui/keys'
import { cancelMove, dropPiece, selectOrigin, useBoard } from './board-store'
import { pocketSlot } from './routes'
import { DRAG_THRESHOLD_PX } from './use-pointer-moves'

interface PocketMoves {
  /** Where to draw the piece while it is dragged. */
  readonly carried: CSSProperties | null
  readonly handlers: DOMAttributes<HTMLElement>
}

/** Takes a piece from a pocket by drag, click or key. The board finishes a move that a click began. */
export function usePocketMoves(role: Role): PocketMoves {
  const slot = pocketSlot(role)
  const press = useRef<{ x: number; y: number; wasSelected: boolean } | null>(null)
  const [carried, setCarried] = useState<CSSProperties | null>(null)
  const isSelected = (): boolean => useBoard.getState().selected === slot

  function letGo(): void {
    press.current = null
    setCarried(null)
  }

  const handlers: DOMAttributes<HTMLButtonElement> = {
    onPointerDown({ button, isPrimary, currentTarget, pointerId, clientX: x, clientY: y }) {
      if (button !== 0 || !isPrimary || currentTarget.disabled) return
      currentTarget.setPointerCapture(pointerId)
      press.current = { x, y, wasSelected: isSelected() }
      inInputOrder(() => selectOrigin(slot))
    },
    onPointerMove({ clientX: left, clientY: top }) {
      if (!press.current) return
      const distance = Math.hypot(left - press.current.x, top - press.current.y)
      const width = document.querySelector('[data-square]')?.clientWidth
      if (carried || distance > DRAG_THRESHOLD_PX) setCarried({ left, top, width })
    },
    onPointerUp({ clientX, clientY, currentTarget }) {
      if (!press.current) return
      const { wasSelected } = press.current
      const under = document.elementFromPoint(clientX, clientY)
      const to = under?.closest<HTMLElement>('[data-square]')?.dataset.square
      letGo()
      if (to) inInputOrder(() => dropPiece({ from: slot, to }))
      else if (wasSelected || !currentTarget.contains(under)) inInputOrder(cancelMove)
    },
    onPointerCancel() {
      letGo()
      inInputOrder(cancelMove)
    },
    onKeyDown(event) {
      if (event.key === 'Escape') return inInputOrder(cancelMove)
      if (event.key !== 'Enter' && event.key !== ' ') return
      event.preventDefault()
      inInputOrder(() => selectOrigin(slot))
      // The next keys choose a square.
      focusBoard()
    },
  }
  return { carried, handlers }
}
