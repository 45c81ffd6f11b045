import type { SquareName } from '@paratype/chess'
import type { MouseEvent, PointerEvent } from 'react'

/** As slow as systems let a double click be by default. */
const DOUBLE_CLICK_MS = 500
const DOUBLE_TAP_PX = 20

let lastTouch: PointerEvent | null = null

export function notePress(press: PointerEvent): void {
  lastTouch = press.pointerType === 'touch' ? press : null
}

export const wasTouched = (): boolean => lastTouch !== null

/** Whether a press only repeats the last touch on the board. Browsers count clicks, but not all count taps. */
export const isSecondTap = ({ timeStamp, clientX, clientY }: MouseEvent): boolean =>
  lastTouch !== null &&
  timeStamp - lastTouch.timeStamp < DOUBLE_CLICK_MS &&
  Math.hypot(clientX - lastTouch.clientX, clientY - lastTouch.clientY) < DOUBLE_TAP_PX

let lastPress = { square: '', timeStamp: 0 }

/** Notes a press on a square, by any means, and says whether it only repeats the one before. */
export function repeatsPress(
  square: SquareName,
  { timeStamp }: { readonly timeStamp: number },
): boolean {
  const before = lastPress
  lastPress = { square, timeStamp }
  return square === before.square && timeStamp - before.timeStamp < DOUBLE_CLICK_MS
}
