import { parseArgs } from 'node:util'
import { readScores } from './games'
import { benchLatency } from './latency'
import { benchRealGames, benchRuleSets } from './ply-cost'

const { values } = parseArgs({ options: { only: { type: 'string' } } })
const scores = readScores()

benchRealGames(scores)
benchRuleSets(scores, values.only ?? '')
if (values.only === undefined) benchLatency()
