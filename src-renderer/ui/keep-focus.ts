import { focusBoard } from './keys'

/** Focuses a part of the page that is no control, so that Tab goes on from there and Enter does nothing. */
export function focusRegion(region: HTMLElement | null): void {
  if (!region) return
  if (!region.hasAttribute('tabindex')) {
    region.tabIndex = -1
    region.dataset.region = ''
    const restore = (): void => {
      // The window has lost the focus, and will bring it back here.
      if (document.activeElement === region) return
      region.removeAttribute('tabindex')
      delete region.dataset.region
      region.removeEventListener('blur', restore)
    }
    region.addEventListener('blur', restore)
  }
  region.focus({ preventScroll: true })
}

const isUsable = (element: Element): boolean =>
  element.getBoundingClientRect().height > 0 && !element.matches(':disabled, [inert], [inert] *')

/**
 * The safety net for a control that is disabled or removed while it has the focus. The focus goes to
 * what opened its dialog, to the nearest thing around it that is left, or else to the new screen.
 */
export function keepFocus(): void {
  let path: HTMLElement[] = []
  let pathOutsideDialogs = path
  let isDue = false

  document.addEventListener('focusin', (event) => {
    path = event.composedPath().filter((node) => node instanceof HTMLElement)
    if (!path.some((node) => node.matches('dialog'))) pathOutsideDialogs = path
  })

  function rescue(): void {
    isDue = false
    const { activeElement: active, body } = document
    const [last] = path
    if (!last || (active !== body && active !== last) || isUsable(last)) return
    const isInOpenDialog = path.some((node) => node.matches('.app dialog[open]'))
    const nearest = (isInOpenDialog ? path : pathOutsideDialogs).find(
      (node) => node.matches('.app *') && isUsable(node),
    )
    if (last.matches('[data-square]')) focusBoard()
    else if (nearest && nearest === pathOutsideDialogs[0]) nearest.focus({ preventScroll: true })
    const hasLanded = document.activeElement !== body && document.activeElement !== last
    if (!hasLanded) focusRegion(nearest ?? document.querySelector('main:not([inert])'))
  }

  new MutationObserver(() => {
    // A component that knows a better place has its turn first.
    if (!isDue) requestAnimationFrame(() => setTimeout(rescue))
    isDue = true
  }).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled', 'inert', 'open', 'hidden'],
  })
}
