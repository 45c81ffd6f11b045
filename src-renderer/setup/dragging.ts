// A piece is carried by the window's pointer events, since it travels between the palette and the board.
import type { SquareName } from '@paratype/chess'
import { create } from 'zustand'
import { figureOn, moved, placed, removed, type Figure } from './edits'
import { edit } from './setup-store'
import { erase, useTools } from './tools'

/** In pixels. A finger that taps also slides a little. */
const SLACK = { mouse: 4, other: 10 }

interface Drag {
  readonly figure: Figure
  /** `null` for a piece from the palette. */
  readonly from: SquareName | null
  readonly over: SquareName | null
  readonly x: number
  readonly y: number
}

export const useDrag = create<{ readonly drag: Drag | null }>(() => ({ drag: null }))

type Press = Pick<PointerEvent, 'pointerId' | 'pointerType' | 'clientX' | 'clientY'>

interface Gesture {
  move?(event: PointerEvent, over: SquareName | null): void
  drop?(over: SquareName | null): void
  /** The pointer was lifted where it went down. */
  tap?(): void
}

const squareUnder = ({ clientX, clientY }: Press): SquareName | null =>
  document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-setup-square]')?.dataset
    .setupSquare ?? null

function followPointer(press: Press, gesture: Gesture): void {
  const { pointerId, pointerType, clientX, clientY } = press
  const slack = pointerType === 'mouse' ? SLACK.mouse : SLACK.other
  const listening = new AbortController()
  let hasLeft = false
  const on = (
    type: `pointer${'move' | 'up' | 'cancel'}`,
    handle: (event: PointerEvent) => void,
  ): void =>
    window.addEventListener(type, (event) => event.pointerId === pointerId && handle(event), {
      signal: listening.signal,
    })
  const stop = (): void => {
    listening.abort()
    useDrag.setState({ drag: null })
  }
  on('pointermove', (event) => {
    hasLeft ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > slack
    if (hasLeft) gesture.move?.(event, squareUnder(event))
  })
  on('pointerup', (event) => {
    stop()
    if (hasLeft) gesture.drop?.(squareUnder(event))
    else gesture.tap?.()
  })
  on('pointercancel', stop)
}

/** Chromium takes a quick drag for a fling unless it is claimed, and drops the next tap to stop that. */
export function claimTouch(event: { preventDefault(): void }): void {
  const { drag } = useDrag.getState()
  if (drag?.from ?? drag?.over) event.preventDefault()
}

export const awaitTap = (press: Press, tap: () => void): void => followPointer(press, { tap })

/** Off the board, a piece is dropped for good. */
export function carry(
  press: Press,
  figure: Figure,
  from: SquareName | null,
  tap?: () => void,
): void {
  followPointer(press, {
    move: ({ clientX: x, clientY: y }, over) =>
      useDrag.setState({ drag: { figure, from, over, x, y } }),
    drop(over) {
      useTools.setState({ lifted: null })
      if (over) edit((now) => (from ? moved(now, from, over) : placed(now, figure, over)))
      else if (from) erase(from)
    },
    ...(tap && { tap }),
  })
}

/** Puts a figure on each square that the pointer crosses, or with none empties it. */
export function paint(
  press: Press,
  figure: Figure | null,
  first: SquareName,
  tap: () => void,
): void {
  const painted = new Set<SquareName>()
  let hasEdited = false
  const put = (square: SquareName | null): void => {
    if (!square || painted.has(square)) return
    painted.add(square)
    edit((now) => {
      if (!figure && !figureOn(now, square)) return now
      hasEdited = true
      return figure ? placed(now, figure, square) : removed(now, square)
    }, hasEdited)
  }
  followPointer(press, { move: (_, over) => [first, over].forEach(put), tap })
}
