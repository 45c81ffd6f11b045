import { loadPart } from '../platform/load-part'
import { STANDARD_RULES, type ChosenRules, type ReadyRules } from './chosen-rules'

/** Throws if a pack fails its check, or if the code for other rules than the standard does not load. */
export async function loadRules(chosen: ChosenRules): Promise<ReadyRules> {
  const { variant, presets, packs } = chosen
  if (variant === undefined && presets.length + packs.length === 0) return STANDARD_RULES
  const { checkRules } = await loadPart("This game's rules", import('./checked-rules'))
  return checkRules(chosen)
}
