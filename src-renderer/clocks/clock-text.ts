/** Below this, tenths of a second show. */
export const LOW_TIME_MS = 10_000

/** The step in which a clock that shows `ms` counts. */
export const tickOf = (ms: number): number => (ms <= LOW_TIME_MS ? 100 : 1000)

/** Rounds up, so that a clock shows zero only when the time is gone. */
export function clockText(ms: number): string {
  const tenths = (Math.ceil(ms / tickOf(ms)) * tickOf(ms)) / 100
  const seconds = Math.floor(tenths / 10)
  const minutes = Math.floor(seconds / 60)
  const sixtieths = (count: number): string => String(count % 60).padStart(2, '0')
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${sixtieths(minutes)}`
  return `${head}:${sixtieths(seconds)}${tenths * 100 < LOW_TIME_MS ? `.${tenths % 10}` : ''}`
}
