import { DEFAULT_VARIANT, type ListedVariant, type Variant } from '../vocabulary/variant'
import { chess } from './chess'
import { dropFamily } from './families/drops'
import { losingFamily } from './families/losing'
import { otherBoards } from './families/other-boards'
import { otherGoals } from './families/other-goals'
import { otherPieces } from './families/other-pieces'
import { otherRules } from './families/other-rules'
import { shatranjFamily } from './families/shatranj'
import { shogiFamily } from './families/shogi'
import { xiangqiFamily } from './families/xiangqi'
import { inherit, type NamedDeclaration } from './inherit'

const FAMILIES: readonly (readonly [id: string, name: string, readonly NamedDeclaration[]])[] = [
  ['rules', 'Chess with a rule changed', [chess, ...otherRules]],
  ['pieces', 'Chess with other pieces', otherPieces],
  ['boards', 'Large and small boards', otherBoards],
  ['shatranj', 'Shatranj and the makruk family', shatranjFamily],
  ['drops', 'Drops and gating', dropFamily],
  ['losing', 'Losing and extinction games', losingFamily],
  ['shogi', 'The shogi family', shogiFamily],
  ['xiangqi', 'Xiangqi and janggi', xiangqiFamily],
  ['goals', 'Races and blockades', otherGoals],
]

export const families: readonly { readonly id: string; readonly name: string }[] = FAMILIES.map(
  ([id, name]) => ({ id, name }),
)

export const variants: readonly ListedVariant[] = FAMILIES.flatMap(([family, , members]) =>
  members.map(({ id, name, description }) => ({ id, name, description, family })),
)

const declarations = new Map(
  FAMILIES.flatMap(([, , members]) => members.map((one) => [one.id, one])),
)

const resolved = new Map([[DEFAULT_VARIANT, chess]])

export function findVariant(id: string): Variant | undefined {
  const declaration = declarations.get(id)
  if (declaration && !resolved.has(id)) resolved.set(id, declared(declaration))
  return resolved.get(id)
}

/** The parent must be built in. */
export const declared = (declaration: NamedDeclaration): Variant =>
  inherit(findVariant(declaration.parent ?? DEFAULT_VARIANT) as Variant, declaration)
