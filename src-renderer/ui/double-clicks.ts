const actionOf = ({ target }: Event): Element | null =>
  target instanceof Element ? target.closest('[data-action]') : null

/** A double click is one decision. Its second half must not press what the first has moved under the pointer. */
export function guardDoubleClicks(): void {
  let pressed: Element | null = null
  window.addEventListener(
    'click',
    (event) => {
      const action = actionOf(event)
      if (event.detail < 2 || pressed === null || action === pressed) pressed = action
      else {
        event.preventDefault()
        event.stopPropagation()
      }
    },
    { capture: true },
  )
}
