import type { Bindings } from '@paratype/rete'
import { sideName } from '../notation/move-numbers'
import type { Description } from '../vocabulary/equipment'
import type { Colour } from '../vocabulary/types'
import { DEFAULT_VARIANT } from '../vocabulary/variant'

export const isColour = (value: unknown): value is Colour => value === 'white' || value === 'black'

/** The sentences of chess keep the plain colours that packs' authors have written them for. */
export const nameOfSide = (colour: Colour, { variant, appearance }: Description): string =>
  variant.id === DEFAULT_VARIANT ? colour : (appearance?.sides?.[colour] ?? sideName(colour))

/** Where a sentence may have a colour for an adjective, and how it reads with a name instead. */
const ADJECTIVES: readonly (readonly [RegExp, (side: string, noun: string) => string])[] = [
  [/\b[Tt]he \{(\w+)\}(?= [{a-z])/g, (side) => `{${side}}'s`],
  [/\bNo \{(\w+)\} (\{\w+\})/g, (side, noun) => `No ${noun} of {${side}}'s`],
  [/\bis \{(\w+)\}(?=\.)/g, (side) => `is {${side}}'s`],
]

/** "The {colour} king" stays "the white king", but where the sides have names it is "Sente's king". */
export const withSidesAsNouns = (
  template: string,
  bindings: Bindings,
  { appearance }: Description,
): string =>
  ADJECTIVES.reduce(
    (text, [pattern, reworded]) =>
      text.replace(pattern, (words, side: string, noun: string) => {
        const colour = bindings[side]
        if (!isColour(colour)) return words
        return appearance?.sides ? reworded(side, noun) : words.replace(`{${side}}`, colour)
      }),
    template,
  )
