let lastInput: Promise<unknown> = Promise.resolve()

/**
 * Handles an input once those before it have been answered. A quick player's next click would
 * otherwise be read against the position from before the move that is still being saved.
 */
export function inInputOrder(handle: () => void | Promise<void>): void {
  lastInput = lastInput.then(handle).catch(reportError)
}
