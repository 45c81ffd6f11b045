export { decodeText } from './decode-text'
export { colourFormat, endingFormat, type Ending } from './ending'
export { FenError, GameFileError, IllegalMoveError, RulesError } from './errors'
export { checkPack, Game, type GameOptions } from './game'
export { GameFileReader, type Batch, type ListedGame } from './game-file'
export { labelRuling } from './measure/label'
export { probeGame, type PackProbe, type Tally } from './measure/probe'
export { chess960Fen, chess960Number, firstMoveWins } from './openings'
export { paceOf } from './pace'
export { conflicts, presetPack, presets } from './packs/catalogue'
export { diagramOf, type Diagram } from './packs/diagram'
export type { Example, Pack, PackInfo, RuleChoice, Verdict } from './packs/pack'
export { parseRulesFile, readRulesFile } from './packs/rules-file'
export {
  byteLength,
  makePackFile,
  makeRulesFile,
  MAX_PACKS,
  MAX_RULES_FILE_BYTES,
} from './packs/ruleset-file'
export { trialPack, type PackTrial } from './packs/trial'
export { perft } from './perft'
export { makePgn } from './pgn/export'
export { MAX_GAME_FILE_BYTES, PGN_LIMITS } from './pgn/limits'
export { presetsOfFen } from './implied-presets'
export { piecesOfFen } from './notation/fen'
export { moveNumbering, type MoveNumber } from './notation/move-numbers'
export { parseMove } from './notation/san'
export { plainMove } from './pgn/spelling'
export { tagsAfterChange } from './pgn/stale-tags'
export type { Imported } from './imported'
export type { GameRecord, RecordedMove } from './record'
export { endAsRecorded } from './recorded-ending'
export { rulesetJson, type Ruleset } from './rules/ruleset'
export type {
  Colour,
  DrawMode,
  Explanation,
  GameResult,
  Marker,
  Move,
  Piece,
  PlayedMove,
  Reason,
  Role,
  SquareName,
  Status,
} from './types'
