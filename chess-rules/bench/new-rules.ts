import { presets, startGame, conflicts, type Pack, type RuleChoice } from '../dist/index.js'
import { VARIANTS } from './games'
import { millis, print, quantile } from './latency'
import { HEAVIEST, LARGEST } from './setups'

const ROUNDS = 7

/** A pack that changes nothing, but that the cache has not seen. */
const novelty = (id: string): Pack => ({
  version: 2,
  id,
  name: id,
  description: id,
  category: 'custom',
  requires: [],
  incompatibleWith: [],
  variants: 'any',
  schema: {},
  facts: [],
  rules: [],
  examples: [],
})

const largest: Pack = { ...novelty('largest'), variant: LARGEST }

const RULES: Readonly<Record<string, RuleChoice>> = {
  FIDE: {},
  'eight heaviest': { presets: HEAVIEST },
  grand: { variant: 'grand' },
  shako: { variant: 'shako' },
  courier: { variant: 'courier' },
  shogi: { variant: 'shogi' },
  xiangqi: { variant: 'xiangqi' },
  '12 by 12, twelve kinds': { packs: [largest] },
}

function heapMegabytes(): number {
  globalThis.gc?.()
  return process.memoryUsage().heapUsed / 2 ** 20
}

/** Far more rules than the cache holds, of every size, and the most that the heap has grown by. */
function fullestCache(): number {
  const before = heapMegabytes()
  const choices = [...VARIANTS.map(({ id }) => ({ variant: id })), { packs: [largest] }].flatMap(
    (rules) =>
      [[], ['nightriders'], ['wrap-horizontal'], ...presets.slice(-12).map(({ id }) => [id])].map(
        (ids) => ({
          ...rules,
          presets: ids,
        }),
      ),
  )
  const sizes = choices
    .filter((choice) => conflicts(choice).length === 0)
    .map((choice, i) => (startGame(choice), i % 4 === 0 ? heapMegabytes() : 0))
  return Math.max(...sizes, heapMegabytes()) - before
}

export function benchNewRules(): void {
  console.log('\nWall time of a game under new rules, median')
  const rounds = Array.from({ length: ROUNDS }, (_, round) =>
    Object.values(RULES).map(({ packs = [], ...rules }) =>
      millis(() => startGame({ ...rules, packs: [...packs, novelty(`round-${round}`)] })),
    ),
  )
  const medians = Object.keys(RULES).map((_, i) =>
    quantile(
      rounds.map((times) => times[i] ?? NaN),
      0.5,
    ),
  )
  Object.keys(RULES).forEach((name, i) => {
    const [time = NaN, fide = NaN] = [medians[i], medians[0]]
    print(name, time, `${(time / fide).toFixed(1)} × FIDE`)
  })
}

export function benchCache(): void {
  console.log(`\nThe cache of rules, at its fullest: ${fullestCache().toFixed(0)} MB`)
}
