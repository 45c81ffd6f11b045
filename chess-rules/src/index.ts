export { Analysis, NULL_MOVE } from './formats/analysis'
export { decodeText } from './formats/decode-text'
export { GameFileReader, type Batch, type ListedGame } from './formats/game-file'
export { presetsOfFen, rulesOfFen } from './formats/implied-rules'
export type { Imported } from './formats/imported'
export {
  finishImport,
  INI_LIMITS,
  iniSections,
  variantsFromIni,
  type ImportedVariant,
  type IniSection,
} from './formats/ini'
export { makePgn } from './formats/pgn/export'
export { MAX_GAME_FILE_BYTES, PGN_LIMITS } from './formats/pgn/limits'
export { plainMove } from './formats/pgn/spelling'
export { tagsAfterChange } from './formats/pgn/stale-tags'
export { variationsIn, type GameRecord, type RecordedMove, type Variation } from './formats/record'
export { endAsRecorded } from './formats/recorded-ending'
export { parseRulesFile, readRulesFile } from './formats/rules-file'
export {
  byteLength,
  makePackFile,
  makeRulesFile,
  MAX_PACKS,
  MAX_RULES_FILE_BYTES,
} from './formats/ruleset-file'
export { fromSfen } from './formats/sfen'
export type { Arrangement } from './game/arrangement'
export {
  attackedSquares,
  candidatesBetween,
  castlingPairs,
  creditsFor,
  explainAttacks,
  type CastlingPair,
} from './game/board-hints'
export { firstMoveWins } from './game/first-move-wins'
export { chess960Fen, ownStartFen, startCount, startNumberOf } from './game/numbered-starts'
export { paceOf } from './game/pace'
export { perft } from './game/perft'
export type { PieceDiagram } from './game/piece-diagrams'
export { pieceGuide, type PieceGuide, type Way } from './game/piece-guide'
export { playTurn } from './game/play-turn'
export { pointsOf, type KindPoints } from './game/points'
export type { Right } from './game/possible-rights'
export { arrangementOf, reviewArrangement, type Review } from './game/review'
export { startGame } from './game/start'
export { startChess } from './game/start-chess'
export type { StartOptions } from './game/starting-state'
export { CheckedGame as Game, type GameOptions } from './gate/checked-game'
export { diagramOf, variantDiagram, type Diagram } from './gate/diagram'
export { checkPack, checkPackLightly } from './gate/gate'
export { labelRuling } from './measure/label'
export { probeGame, type PackProbe, type Tally } from './measure/probe'
export { trialPack, type PackTrial } from './measure/trial'
export { neutralsOfFen, piecesOfFen } from './notation/pieces-of-fen'
export { moveNumbering, type MoveNumber } from './notation/move-numbers'
export { parseMove } from './notation/written'
export { conflicts, isPreset, objectionTo, presetPack, presets } from './packs/catalogue'
export { equipmentOf } from './packs/equipment'
export { rulesetJson, type Ruleset } from './packs/ruleset'
export { variantPage, type PagePiece, type VariantPage } from './page/variant-page'
export { families, variants } from './variants/catalogue'
export { drawnStart } from './vocabulary/chance'
export { colourFormat, endingFormat, type Ending } from './vocabulary/ending'
export type { Description, Equipment, Kind, NeutralKind } from './vocabulary/equipment'
export { FenError, GameFileError, IllegalMoveError, RulesError } from './vocabulary/errors'
export type { Example, Pack, PackInfo, RuleChoice, Verdict } from './vocabulary/pack'
export type {
  Colour,
  DrawMode,
  Explanation,
  GameResult,
  Marker,
  Move,
  Neutral,
  Piece,
  PlayedMove,
  Reason,
  Role,
  Roll,
  SquareName,
  Status,
} from './vocabulary/types'
export { LOOKS, type Look } from './vocabulary/looks'
export { LARGEST_BOARD } from './vocabulary/squares'
export {
  DEFAULT_VARIANT,
  type Appearance,
  type Declaration,
  type ListedVariant,
  type VariantInfo,
} from './vocabulary/variant'
