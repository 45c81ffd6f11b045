import { RulesError } from '../vocabulary/errors'
import type { Pack, RuleChoice } from '../vocabulary/pack'
import { versionFor } from './named-rules'

export const MAX_RULES_FILE_BYTES = 2 * 1024 * 1024

/** In one file or one game. */
export const MAX_PACKS = 32

/** The rules of a game as a file holds them. */
export interface SharedRules extends RuleChoice {
  /** Under rules that have many starts: the number of one. */
  readonly startNumber?: number | undefined
}

/** In every runtime, but in neither TypeScript library that this package may use. */
declare const TextEncoder: new () => { encode(text: string): Uint8Array }

export const byteLength = (text: string): number => new TextEncoder().encode(text).length

const fits = (text: string): boolean => byteLength(text) <= MAX_RULES_FILE_BYTES

/** Indented, if that is within what a reader takes. Nothing is written that could not be read. */
function fileOf(json: object): string {
  const text = [2, 0].map((indent) => `${JSON.stringify(json, null, indent)}\n`).find(fits)
  if (text !== undefined) return text
  throw new RulesError(
    `These rules are past the limit of ${MAX_RULES_FILE_BYTES / 1024 ** 2} MB for one file. Export the packs one by one.`,
  )
}

export const makePackFile = (pack: Pack): string => fileOf(pack)

export function makeRulesFile({
  variant,
  presets = [],
  packs = [],
  startNumber,
}: SharedRules): string {
  if (packs.length > MAX_PACKS) throw new RulesError(`A ruleset holds at most ${MAX_PACKS} packs.`)
  return fileOf({ ...versionFor(variant), presets, packs, startNumber })
}
