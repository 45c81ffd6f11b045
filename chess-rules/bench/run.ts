import { parseArgs } from 'node:util'
import { readScores } from './games'
import { benchLatency } from './latency'
import { benchCache, benchNewRules } from './new-rules'
import { benchRealGames, benchRuleSets, benchVariants } from './ply-cost'

const { values } = parseArgs({ options: { only: { type: 'string' } } })
const scores = readScores()

// First, while the cache is empty.
if ('cache'.match(values.only ?? '')) benchCache()
benchRealGames(scores)
benchRuleSets(values.only ?? '')
benchVariants(values.only ?? '')
if (values.only === undefined) benchLatency()
if ('new rules'.match(values.only ?? '')) benchNewRules()
