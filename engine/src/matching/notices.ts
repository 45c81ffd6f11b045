export type Notice = () => void

/** A call for each listener, which is skipped if the listener has stopped by then. */
export const noticesTo = <T>(listeners: ReadonlySet<(news: T) => void>, news: T): Notice[] =>
  Array.from(listeners, (listener) => () => {
    if (listeners.has(listener)) listener(news)
  })
