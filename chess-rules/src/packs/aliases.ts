import { presetPacks } from '../presets'
import { variants } from '../variants/catalogue'
import { DEFAULT_VARIANT } from '../vocabulary/variant'

/** Other programs' names for our presets, simplified. An ID that we rename belongs here too. */
const ALIASES: Readonly<Record<string, readonly string[]>> = {
  antichess: ['anti', 'losing'],
  atomic: ['atom'],
  chess960: [
    '960',
    'frc',
    'fischerandom',
    'fischerrandom',
    'fischerrandom960',
    'fisherrandom',
    'freestyle',
    'wildfr',
  ],
  crazyhouse: ['zh', 'house'],
  horde: [],
  'king-of-the-hill': ['koth', 'kingofhill'],
  'racing-kings': ['racing', 'race'],
  'three-check': ['3check', '3checks', 'threechecks'],
}

/** Other programs' names for our variants, simplified. */
const VARIANT_ALIASES = new Map(Object.entries({ mini: 'minishogi' }))

export const STANDARD_NAMES = [
  '',
  'standard',
  'chess',
  'normal',
  'classical',
  'orthodox',
  'fide',
  'fromposition',
  'position',
  'thematic',
  'odds',
]

/** Without case, spaces or dashes, and without the word "chess" at the end. */
export const simplified = (name: string): string =>
  name
    .toLowerCase()
    .normalize('NFD')
    .replace(/[^\p{L}\d]/gu, '')
    .replace(/(?<=.)(?<!anti)chess$/, '')

export function presetIdOf(name: string): string | undefined {
  const simple = simplified(name)
  return presetPacks.find(({ id }) => simplified(id) === simple || ALIASES[id]?.includes(simple))
    ?.id
}

/** Other programs call some of our presets variants. Such a name means chess with that preset. */
export function presetOfVariantName(name: string): string | undefined {
  const id = presetIdOf(name)
  return id !== undefined && id in ALIASES ? id : undefined
}

export function variantIdOf(name: string): string | undefined {
  const simple = simplified(name)
  if (STANDARD_NAMES.includes(simple) || presetOfVariantName(name)) return DEFAULT_VARIANT
  const named = (key: 'id' | 'name'): string | undefined =>
    variants.find((variant) => simplified(variant[key]) === simple)?.id
  return named('id') ?? named('name') ?? VARIANT_ALIASES.get(simple)
}
