// Measures one workload on one engine, in a process of its own, and prints the result as JSON.
import { setTimeout } from 'node:timers/promises'
import { runClips } from './clips'

const [engine, workload] = [process.argv[2], JSON.parse(process.argv[3])]

function liveBytes() {
  globalThis.gc()
  return process.memoryUsage().heapUsed
}

async function runHere() {
  const { [workload.kind]: prepare } = await (engine === 'nools'
    ? import('./nools')
    : import('./ours'))
  const emptyBytes = workload.collectFirst && liveBytes()
  const run = await prepare(workload)
  // Loading 100,000 entities leaves garbage that is not the ticks' own. Not done elsewhere, since a
  // forced collection also throws away the compiled code.
  const bytes = workload.collectFirst && liveBytes() - emptyBytes
  if (workload.collectFirst) await setTimeout(200)
  const before = process.cpuUsage()
  const { firings, check } = await run()
  const { user, system } = process.cpuUsage(before)
  return { cpuMs: (user + system) / 1000, firings, bytes, check: check?.() }
}

// nools takes seconds, in which its code warms up anyway.
const [warmUps, timed] = { ours: [3, 5], clips: [0, 3], nools: [0, 1] }[engine]
const runs = []
for (let i = 0; i < warmUps + timed; i++) {
  runs.push(engine === 'clips' ? runClips(workload.kind, workload) : await runHere())
}
const byTime = runs.slice(warmUps).sort((a, b) => a.cpuMs - b.cpuMs)
console.log(JSON.stringify({ ...byTime[timed >> 1], firstMs: runs[0].cpuMs, bytes: runs[0].bytes }))
