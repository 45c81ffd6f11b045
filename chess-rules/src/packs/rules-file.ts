import * as z from 'zod/mini'
import { RulesError } from '../errors'
import { checkPack } from '../game'
import { decodeText } from '../text'
import { presetIdOf } from './aliases'
import { conflicts, findPreset } from './catalogue'
import { parseWith, refuseNewerVersion } from './format'
import { PACK_VERSION, type Pack, type RuleChoice } from './pack'

export const MAX_RULES_FILE_BYTES = 2 * 1024 * 1024
const MAX_PACKS = 8

const rulesetFormat = z.strictObject({
  version: z.literal(PACK_VERSION),
  presets: z.array(z.string()).check(z.maxLength(100)),
  packs: z._default(z.array(z.unknown()).check(z.maxLength(MAX_PACKS)), []),
})

export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new Error('The file is empty.')
  try {
    return JSON.parse(text)
  } catch (cause) {
    const { message } = cause as Error
    const position = /position (\d+)/.exec(message)?.[1]
    const line = position && text.slice(0, Number(position)).split(/\r\n|\r|\n/).length
    const problem = message.replace(/ in JSON at position.*/s, '').replace(/\s+/g, ' ')
    throw new Error(`${line ? `At line ${line}, this` : 'This'} is not JSON: ${problem}.`, {
      cause,
    })
  }
}

/** Reads a file that holds one pack, or a ruleset of presets and packs. Every pack is checked. */
export function parseRulesFile(
  content: Uint8Array | string,
  fileName: string,
): { presets: string[]; packs: Pack[] } {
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
    const listed = isRuleset ? parseWith(rulesetFormat, json) : { presets: [], packs: [json] }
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
    return choice
  } catch (cause) {
    if (cause instanceof RulesError) throw cause
    throw new RulesError(`${fileName}: ${(cause as Error).message}`, { cause })
  }
}

export const makeRulesFile = ({ presets = [], packs = [] }: RuleChoice): string =>
  `${JSON.stringify({ version: PACK_VERSION, presets, packs }, null, 2)}\n`
