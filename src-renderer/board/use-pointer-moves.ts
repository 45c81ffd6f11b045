import type { Colour, SquareName } from '@paratype/chess'
import { useRef, useState, type DOMAttributes, type PointerEvent } from 'react'
import { inInputOrder } from '../shell/input-queue'
import { cancelMove, cancelPremove, dropPiece, pressSquare, useBoard } from './board-store'
import { SIZE, squareAt } from './geometry'

/** A hand that trembles less than this has clicked, not dragged. */
export const DRAG_THRESHOLD_PX = 4

export interface Drag {
  readonly from: SquareName
  readonly over: SquareName | null
  /** The pointer, in squares from the board's top left corner. */
  readonly x: number
  readonly y: number
}

interface Press {
  readonly square: SquareName
  readonly clientX: number
  readonly clientY: number
  readonly wasSelected: boolean
}

interface PointerMoves {
  readonly drag: Drag | null
  readonly handlers: DOMAttributes<HTMLElement>
}

/** Moves by click-click and by drag, for mouse, pen and touch alike. */
export function usePointerMoves(bottom: Colour): PointerMoves {
  const press = useRef<Press | null>(null)
  const [drag, setDrag] = useState<Drag | null>(null)

  function locate(event: PointerEvent<HTMLElement>): Omit<Drag, 'from'> {
    const board = event.currentTarget.getBoundingClientRect()
    const x = ((event.clientX - board.left) / board.width) * SIZE
    const y = ((event.clientY - board.top) / board.height) * SIZE
    const over = squareAt({ column: Math.floor(x), row: Math.floor(y) }, bottom)
    // The piece stops at the edge, where it cannot make the page scroll.
    const onBoard = (offset: number): number => Math.min(Math.max(offset, 0.5), SIZE - 0.5)
    return { over, x: onBoard(x), y: onBoard(y) }
  }

  function letGo(): void {
    press.current = null
    setDrag(null)
  }

  function abandon(): void {
    letGo()
    inInputOrder(cancelMove)
  }

  const handlers: DOMAttributes<HTMLElement> = {
    onPointerDown(event) {
      const { over: square } = locate(event)
      if (event.button !== 0 || !event.isPrimary || !square) return
      event.currentTarget.setPointerCapture(event.pointerId)
      const wasSelected = useBoard.getState().selected === square
      press.current = { square, clientX: event.clientX, clientY: event.clientY, wasSelected }
      inInputOrder(() => pressSquare(square))
    },
    onPointerMove(event) {
      if (!press.current || !event.isPrimary) return
      const { square, clientX, clientY } = press.current
      const distance = Math.hypot(event.clientX - clientX, event.clientY - clientY)
      if (drag || distance > DRAG_THRESHOLD_PX) setDrag({ from: square, ...locate(event) })
    },
    onPointerUp(event) {
      if (!press.current || !event.isPrimary) return
      const { square: from, wasSelected } = press.current
      const { over: to } = locate(event)
      letGo()
      inInputOrder(async () => {
        // The press may have finished a move, or found nothing to pick up.
        if (useBoard.getState().selected !== from) return
        if (to && to !== from) await dropPiece({ from, to })
        else if (!to || wasSelected) cancelMove()
      })
    },
    // A tap would go on to click whatever it has just opened under the finger: the queen.
    onTouchEnd: (event) => event.preventDefault(),
    onPointerCancel: abandon,
    onContextMenu(event) {
      event.preventDefault()
      letGo()
      inInputOrder(cancelPremove)
    },
  }
  return { drag, handlers }
}
