// A browser runs a hidden page's timers as seldom as once a minute, but not those of its workers.

interface Timer {
  readonly dueAt: number
  readonly fire: () => void
}

const pending = new Set<Timer>()
let metronome: Worker | null = null

export function after(ms: number, callback: () => void): () => void {
  const cancel = (): void => {
    window.clearTimeout(handle)
    pending.delete(timer)
  }
  const fire = (): void => {
    cancel()
    callback()
  }
  const timer = { dueAt: performance.now() + ms, fire }
  const handle = window.setTimeout(fire, ms)
  pending.add(timer)
  return cancel
}

/** From now on, timers keep time while the page is hidden. An opponent depends on them. */
export function keepTimersPunctual(): void {
  if (metronome) return
  const worker = (metronome = new Worker(new URL('./metronome.ts', import.meta.url)))
  worker.onmessage = () => {
    const now = performance.now()
    for (const timer of pending) if (timer.dueAt <= now) timer.fire()
  }
  const follow = (): void => worker.postMessage(document.hidden)
  document.addEventListener('visibilitychange', follow)
  follow()
}
