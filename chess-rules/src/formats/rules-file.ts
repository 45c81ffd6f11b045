import * as z from 'zod/mini'
import { checkPack } from '../gate/gate'
import { presetIdOf } from '../packs/aliases'
import { conflicts, findPreset } from '../packs/catalogue'
import { parseWith, refuseNewerVersion } from '../packs/format'
import { RulesError } from '../vocabulary/errors'
import type { Pack } from '../vocabulary/pack'
import { decodeText } from './decode-text'
import { parseJson } from './json'
import { MAX_PACKS, MAX_RULES_FILE_BYTES } from './ruleset-file'

const rulesetFormat = z.strictObject({
  version: z.literal(1),
  presets: z.array(z.string()).check(z.maxLength(100)),
  packs: z._default(z.array(z.unknown()).check(z.maxLength(MAX_PACKS)), []),
  startNumber: z.optional(z.int()),
})

export interface FileRules {
  /** Left out for chess. */
  variant?: string
  presets: string[]
  packs: Pack[]
  /** Under Chess960: the number of the start, if the file has one. */
  startNumber?: number
}

/** Reads a file that holds one pack, or a ruleset of presets and packs. Every pack is checked. */
export const parseRulesFile = (content: Uint8Array | string, fileName: string): FileRules =>
  readRulesFile(content, fileName).rules

/** The same, and which of the two it held. */
export function readRulesFile(
  content: Uint8Array | string,
  fileName: string,
): { rules: FileRules; isRuleset: boolean } {
  try {
    if (content.length > MAX_RULES_FILE_BYTES) {
      throw new Error(
        `The file is larger than the limit of ${MAX_RULES_FILE_BYTES / 1024 ** 2} MB.`,
      )
    }
    const json = parseJson(
      typeof content === 'string' ? content.replace(/^\ufeff/, '') : decodeText(content),
    )
    const isRuleset =
      typeof json === 'object' && json !== null && 'presets' in json && !('id' in json)
    refuseNewerVersion(json)
    const listed = isRuleset
      ? parseWith(rulesetFormat, json)
      : { presets: [], packs: [json], startNumber: undefined }
    const unknown = listed.presets.findIndex((id) => !presetIdOf(id))
    if (unknown >= 0)
      throw new Error(
        `At presets[${unknown}]: there is no preset ${JSON.stringify(listed.presets[unknown])}.`,
      )

    const checked = listed.packs.map((pack, i) =>
      checkPack(pack, isRuleset ? `${fileName}, packs[${i}]` : fileName),
    )
    const builtIn = checked.filter(({ id }) => findPreset(id)).map(({ id }) => id)
    const choice = {
      presets: [...new Set([...listed.presets.map((id) => presetIdOf(id) ?? id), ...builtIn])],
      packs: checked.filter(({ id }) => !findPreset(id)),
    }
    const problems = isRuleset ? conflicts(choice) : []
    if (problems.length > 0) throw new Error(problems.join(' '))
    const { startNumber } = listed
    if (startNumber === undefined) return { rules: choice, isRuleset }
    if (!choice.presets.includes('chess960') || startNumber < 0 || startNumber > 959)
      throw new Error('At startNumber: this is a number from 0 to 959, and goes with chess960.')
    return { rules: { ...choice, startNumber }, isRuleset }
  } catch (cause) {
    if (cause instanceof RulesError) throw cause
    throw new RulesError(`${fileName}: ${(cause as Error).message}`, { cause })
  }
}
