import { presetIdOf, simplified, STANDARD_NAMES } from '../../packs/aliases'
import { presetsOfFen } from '../implied-presets'
import type { GameRecord } from '../record'
import { MAX_PACKS } from '../ruleset-file'

type Tags = Readonly<Record<string, string>>

/** The `Variant` of a game whose rules have no standard name. Other programs then refuse it, rather than misread it. */
const OWN_VARIANT = 'Paratype'

const VARIANT_NAMES: Readonly<Record<string, string>> = {
  antichess: 'Antichess',
  atomic: 'Atomic',
  chess960: 'Chess960',
  crazyhouse: 'Crazyhouse',
  horde: 'Horde',
  'king-of-the-hill': 'King of the Hill',
  'racing-kings': 'Racing Kings',
  'three-check': 'Three-check',
}

/** Tags that are written from the game itself, and so are not kept among its own. */
export const isRuleTag = (name: string): boolean => /^(variant|fen|setup|paratype\w+)$/i.test(name)

export const tagOf = (tags: Tags, name: string): string | undefined =>
  (
    tags[name] ??
    Object.entries(tags).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1]
  )?.trim()

function presetsOf(tags: Tags, fen: string | undefined): string[] {
  const own = tagOf(tags, 'ParatypePresets')
  if (own !== undefined) return own.split(/[\s,]+/).filter(Boolean)
  const variant = tagOf(tags, 'Variant') ?? ''
  const name = simplified(variant)
  if (STANDARD_NAMES.includes(name)) return presetsOfFen(fen)
  const [whole, shuffled] = [presetIdOf(name), presetIdOf(name.replace(/(chess)?960$/, ''))]
  if (whole) return [whole]
  if (shuffled) return [shuffled, 'chess960']
  throw new Error(
    `The variant ${JSON.stringify(variant.slice(0, 60))} is not one that Paratype Chess plays.`,
  )
}

export function rulesOfTags(
  tags: Tags,
  fen: string | undefined,
): Pick<GameRecord, 'presets' | 'packs'> {
  let packs: unknown
  try {
    packs = JSON.parse(tagOf(tags, 'ParatypePacks') ?? '[]')
  } catch {
    // Refused below, like any other value that is not a list.
  }
  if (!Array.isArray(packs)) throw new Error('The ParatypePacks tag is not a list of rule packs.')
  if (packs.length > MAX_PACKS) throw new Error(`It has more than ${MAX_PACKS} rule packs.`)
  return { presets: presetsOf(tags, fen), packs }
}

export function tagsOfRules({ presets, packs }: GameRecord): [string, string][] {
  if (presets.length + packs.length === 0) return []
  const standard = presets.length === 1 && packs.length === 0 && VARIANT_NAMES[presets[0] ?? '']
  if (standard) return [['Variant', standard]]
  // Escaped to ASCII, so that nothing that tidies a tag's text can alter a pack.
  const json = JSON.stringify(packs).replace(
    /[^ -~]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
  return [
    ['Variant', OWN_VARIANT],
    ['ParatypePresets', presets.join(' ')],
    ...(packs.length > 0 ? [['ParatypePacks', json] as [string, string]] : []),
  ]
}
