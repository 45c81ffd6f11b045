import { presetIdOf, simplified, variantIdOf } from '../../packs/aliases'
import { presetsOfFen, rulesOfFen, SHUFFLED } from '../implied-rules'
import { namedRules, type NamedRules } from '../named-rules'
import type { GameRecord } from '../record'
import { MAX_PACKS } from '../ruleset-file'

type Tags = Readonly<Record<string, string>>

type TaggedRules = Pick<GameRecord, 'variant' | 'presets' | 'packs'>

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

/** Whether a game has a tag that says what it is played by. */
export const namesRules = (tags: Tags): boolean =>
  Object.keys(tags).some((name) => /^(variant|paratypepresets|paratyperules)$/i.test(name))

const namesIn = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean)

/** A name is that of a variant, of a preset, or of either with 960 after it. */
function rulesOfName(text: string, fen: string | undefined): NamedRules {
  const whole = simplified(text)
  const isShuffled = !presetIdOf(whole) && whole.endsWith('960')
  const name = isShuffled ? whole.replace(/(chess)?960$/, '') : whole
  const [preset, variant] = [presetIdOf(name), variantIdOf(name)]
  const shuffled = isShuffled ? [SHUFFLED] : []
  if (preset) return namedRules(undefined, [preset, ...shuffled])
  if (variant) return namedRules(variant, [...presetsOfFen(fen, variant), ...shuffled])
  throw new Error(
    `The variant ${JSON.stringify(text.slice(0, 60))} is not one that Paratype Chess plays.`,
  )
}

function builtInRules(tags: Tags, fen: string | undefined): NamedRules {
  const [variant, ...presets] = namesIn(tagOf(tags, 'ParatypeRules') ?? '')
  if (variant !== undefined) return namedRules(variant, presets)
  const own = tagOf(tags, 'ParatypePresets')
  if (own !== undefined) return namedRules(undefined, namesIn(own))
  const name = tagOf(tags, 'Variant') ?? ''
  return name === '' && fen !== undefined ? rulesOfFen(fen) : rulesOfName(name, fen)
}

export function rulesOfTags(tags: Tags, fen: string | undefined): TaggedRules {
  let packs: unknown
  try {
    packs = JSON.parse(tagOf(tags, 'ParatypePacks') ?? '[]')
  } catch {
    // Refused below, like any other value that is not a list.
  }
  if (!Array.isArray(packs)) throw new Error('The ParatypePacks tag is not a list of rule packs.')
  if (packs.length > MAX_PACKS) throw new Error(`It has more than ${MAX_PACKS} rule packs.`)
  return { ...builtInRules(tags, fen), packs }
}

export function tagsOfRules(rules: TaggedRules): [string, string][] {
  const { packs } = rules
  const { variant, presets } = namedRules(rules.variant, rules.presets)
  // Fairy-Stockfish reads its own ID in any case, and no other spelling.
  if (presets.length + packs.length === 0)
    return variant ? [['Variant', variant.charAt(0).toUpperCase() + variant.slice(1)]] : []
  const isOnePreset = !variant && presets.length === 1 && packs.length === 0
  const standard = isOnePreset && VARIANT_NAMES[presets[0] ?? '']
  if (standard) return [['Variant', standard]]
  // Escaped to ASCII, so that nothing that tidies a tag's text can alter a pack.
  const json = JSON.stringify(packs).replace(
    /[^ -~]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
  return [
    ['Variant', OWN_VARIANT],
    // A reader from before there were variants would take ParatypePresets for the whole of the rules.
    variant
      ? ['ParatypeRules', [variant, ...presets].join(' ')]
      : ['ParatypePresets', presets.join(' ')],
    ...(packs.length > 0 ? [['ParatypePacks', json] as [string, string]] : []),
  ]
}
