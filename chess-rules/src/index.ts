export { FenError, IllegalMoveError, RulesError } from './errors'
export { Game, type GameOptions } from './game'
export { perft } from './perft'
export { rulesetJson, type Ruleset } from './rules/ruleset'
export type {
  Colour,
  DrawMode,
  GameResult,
  Move,
  Piece,
  PlayedMove,
  Role,
  SquareName,
} from './types'
