// Loaded on first use: a browser needs none of it, chardet least of all, before its first move.
export { GameFileReader } from '@paratype/chess'
export { importSection, isIni } from '../rules/import-ini'
export { importRules } from '../rules/import-rules'
