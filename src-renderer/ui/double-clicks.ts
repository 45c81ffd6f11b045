const DOUBLE_TAP_MS = 800
const DOUBLE_TAP_PX = 30

const closest = (target: EventTarget | null, selector: string): Element | null =>
  target instanceof Element ? target.closest(selector) : null

function swallow(event: Event): void {
  event.preventDefault()
  event.stopPropagation()
}

/** A double click is one decision. Its second half must not press what the first has moved under the pointer. */
export function guardDoubleClicks(): void {
  let pressed: Element | null = null
  listen('click', (event) => {
    const action = closest(event.target, '[data-action]')
    if (event.detail < 2 || pressed === null || action === pressed) pressed = action
    else swallow(event)
  })
  guardDoubleTaps()
}

/** Not every browser counts taps, and a finger is slower. The board looks after its own. */
function guardDoubleTaps(): void {
  let last: { readonly button: Element; readonly press: PointerEvent } | null = null
  let isRepeat = false

  function repeatsLast({ timeStamp, x, y }: PointerEvent): boolean {
    if (!last || timeStamp - last.press.timeStamp > DOUBLE_TAP_MS) return false
    const { button, press } = last
    const isReplaced = !button.contains(document.elementFromPoint(press.x, press.y))
    return isReplaced && Math.hypot(x - press.x, y - press.y) < DOUBLE_TAP_PX
  }

  listen('pointerdown', (press) => {
    const isTouch = press.pointerType === 'touch'
    isRepeat = isTouch && repeatsLast(press)
    if (isRepeat) return swallow(press)
    const button = isTouch && closest(press.target, 'button:not(.board *)')
    last = button ? { button, press } : null
  })
  // The finger has scrolled.
  listen('pointercancel', () => (last = null))
  listen('pointerup', (event) => isRepeat && swallow(event))
  listen('click', (event) => {
    if (isRepeat && event.detail > 0) swallow(event)
    isRepeat = false
  })
}

function listen<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => unknown,
): void {
  window.addEventListener(type, listener, { capture: true })
}
