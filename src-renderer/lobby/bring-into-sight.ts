/** A ref for news that, on a phone, may appear a screen away from where the player is looking. */
export function bringIntoSight(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' })
}
