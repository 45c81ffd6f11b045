import { checkPack, variantPage, type VariantPage } from '@paratype/chess'
import type { ChosenRules } from './chosen-rules'

/** A game carries its packs, so a guest gets the page of a variant that it has never installed. */
export const pageOf = ({ variant, packs }: Pick<ChosenRules, 'variant' | 'packs'>): VariantPage =>
  variantPage({ variant, packs: packs.map((pack) => checkPack(pack)) })
