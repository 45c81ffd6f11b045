// Fairy-Stockfish is GPL, and so serves the tests and the benchmark alone.
import { createRequire } from 'node:module'

async function loadReference() {
  // Under Node 20 it would try to fetch its own file.
  const { fetch } = globalThis
  globalThis.fetch = undefined
  const require = createRequire(import.meta.url)
  const ffish = require('ffish')
  globalThis.fetch = fetch
  await new Promise((resolve) => (ffish.onRuntimeInitialized = () => resolve(null)))
  new ffish.Board().delete()
  return { ffish }
}

export const { ffish } = await loadReference()

/** Its own games, before any test has given it more. */
export const BUILT_IN = ffish.variants().split(' ')
