// A worker that ticks from when it is sent `true` until it is sent `false`.
const TICK_MS = 100

let ticking: number | undefined

self.onmessage = ({ data: isWanted }: MessageEvent<boolean>) => {
  clearInterval(ticking)
  if (isWanted) ticking = setInterval(() => self.postMessage(null), TICK_MS)
}
