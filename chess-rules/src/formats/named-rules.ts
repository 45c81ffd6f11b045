import { presetOfVariantName } from '../packs/aliases'
import { requirePreset, requireVariant } from '../packs/catalogue'
import { DEFAULT_VARIANT } from '../vocabulary/variant'

/** The built-in part of some rules, by ID. */
export interface NamedRules {
  /** Left out for chess. */
  variant?: string
  presets: string[]
}

/** From names in any spelling. A variant such as `atomic` is chess with that preset. */
export function namedRules(variantName: string | undefined, names: readonly string[]): NamedRules {
  const { id: variant } = requireVariant(variantName)
  const implied = presetOfVariantName(variantName ?? '') ?? []
  const presets = [...new Set(names.concat(implied).map((name) => requirePreset(name).id))]
  return { ...(variant !== DEFAULT_VARIANT && { variant }), presets }
}

/** Version 1 of a file has no variant, and its readers would take any game for chess. */
export const versionFor = (variant: string | undefined): { version: 1 | 2; variant?: string } =>
  variant === undefined || variant === DEFAULT_VARIANT ? { version: 1 } : { version: 2, variant }

export function requireVersionFor(file: { version: number; variant?: string | undefined }): void {
  if (file.version < versionFor(file.variant).version)
    throw new Error('At variant: this needs "version": 2.')
}
