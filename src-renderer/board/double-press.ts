import type { MouseEvent, PointerEvent } from 'react'

const DOUBLE_TAP_MS = 350
const DOUBLE_TAP_PX = 20

let lastTouch: PointerEvent | null = null

export function notePress(press: PointerEvent): void {
  lastTouch = press.pointerType === 'touch' ? press : null
}

/** Whether a click only repeats the last press on the board. Browsers count clicks, but not all count taps. */
export const isSecondPress = ({ detail, timeStamp, clientX, clientY }: MouseEvent): boolean =>
  detail > 1 ||
  (lastTouch !== null &&
    timeStamp - lastTouch.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(clientX - lastTouch.clientX, clientY - lastTouch.clientY) < DOUBLE_TAP_PX)
