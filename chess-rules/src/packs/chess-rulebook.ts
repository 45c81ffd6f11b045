import { STANDARD_OPTIONS } from '../options/standard'
import { chess } from '../variants/chess'
import { standardFacts } from '../variants/standard-facts'
import { assemble } from './assembly'
import { compile, type Rulebook } from './rulebook'

let compiled: Rulebook | undefined

/** Standard chess, reached without the catalogues of variants and presets. */
export const chessRulebook = (): Rulebook =>
  (compiled ??= compile(assemble(standardFacts(chess), [], STANDARD_OPTIONS), true))
