import type { ValueOf } from '@paratype/rete'
import type { Description, Equipment } from '../vocabulary/equipment'
import { RulesError } from '../vocabulary/errors'
import { rule } from '../vocabulary/registry'
import type { ChessSchema } from '../vocabulary/schema'

export const descriptionRules = [
  rule('kernel:pocket-place')
    .when('convention', { name: 'pockets' })
    .when('pieceCode', { role: '?role', colour: '?colour' })
    .not('royal', { role: '?role', colour: '?colour' })
    .derive('pocketPlace', { role: '?role' }),

  rule('kernel:check-goal').derive('checkGoal', { count: 3 }),
]

/** Gives the values of an attribute, from a session or from a list of given facts. */
export type FactReader = <A extends keyof ChessSchema['derived']>(
  attr: A,
) => readonly ValueOf<ChessSchema, A>[]

export function equipmentIn(valuesOf: FactReader): Equipment {
  const [board] = valuesOf('board')
  if (!board) throw new RulesError('These rules have no "board" fact.')
  const nicknames = valuesOf('nickname')
  return {
    files: board.files,
    ranks: board.ranks,
    holes: valuesOf('hole').map(({ square }) => square),
    kinds: [...valuesOf('kind')]
      .sort((a, b) => a.order - b.order)
      .map(({ role, letter, sanLetter, look }) => {
        const name = nicknames.find((nickname) => nickname.role === role)?.name ?? role
        return { role, name, letter, sanLetter, look }
      }),
  }
}

export function descriptionIn(valuesOf: FactReader): Description {
  const equipment = equipmentIn(valuesOf)
  const conventions = valuesOf('convention').map(({ name }) => name)
  const places = valuesOf('pocketPlace').map(({ role }) => role)
  const pocketRoles = equipment.kinds.map(({ role }) => role).filter((r) => places.includes(r))
  return {
    ...equipment,
    variant: valuesOf('variant')[0] ?? { id: '', name: '' },
    pocketRoles: conventions.includes('pockets') ? pocketRoles : null,
    checksToWin: valuesOf('checkGoal')[0]?.count ?? 0,
    conventions,
  }
}
