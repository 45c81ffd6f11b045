import { checkPack, trialPack } from '@paratype/chess'
import type { NamedTrial } from '../api/rules-view'
import type { ChosenRules } from './chosen-rules'

/** The random games that importing plays, for each pack of a game. */
export const tryPacks = ({ packs }: ChosenRules): NamedTrial[] =>
  packs.map((given) => {
    const pack = checkPack(given)
    return { name: pack.name, ...trialPack(pack) }
  })
