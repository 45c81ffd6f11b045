import { DEFAULT_VARIANT, type Variant, type VariantInfo } from '../vocabulary/variant'
import { chess } from './chess'
import { extinctionFamily } from './families/extinction'
import { otherBoards } from './families/other-boards'
import { otherPieces } from './families/other-pieces'
import { shatranjFamily } from './families/shatranj'
import { xiangqiFamily } from './families/xiangqi'
import { inherit, type NamedDeclaration } from './inherit'

const declarations: readonly NamedDeclaration[] = [
  ...otherBoards,
  ...otherPieces,
  ...shatranjFamily,
  ...extinctionFamily,
  ...xiangqiFamily,
]

export const variants: readonly VariantInfo[] = [chess, ...declarations].map(
  ({ id, name, description }) => ({ id, name, description }),
)

export function findVariant(id: string): Variant | undefined {
  if (id === DEFAULT_VARIANT) return chess
  const declaration = declarations.find((each) => each.id === id)
  return declaration && declared(declaration)
}

/** The parent must be built in. */
export const declared = (declaration: NamedDeclaration): Variant =>
  inherit(findVariant(declaration.parent ?? DEFAULT_VARIANT) as Variant, declaration)
