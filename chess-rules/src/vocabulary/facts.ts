import type { GivenFact, ValueOf } from '@paratype/rete'
import type { ChessSchema } from './schema'

export type ChessFact = GivenFact<ChessSchema>
type Derived = keyof ChessSchema['derived']

export const given = <A extends Derived>(
  attr: A,
  ...values: ValueOf<ChessSchema, A>[]
): ChessFact[] => values.map((value) => ({ attr, value }) as ChessFact)

type Gait = ValueOf<ChessSchema, 'gait'>

/** A way to move. Unless told otherwise it is one step, which may move or capture. */
export const gait = (
  fields: Pick<Gait, 'name' | 'role' | 'directions'> & Partial<Gait>,
): ChessFact[] =>
  given('gait', { min: 1, max: 1, screens: 0, moves: true, captures: true, ...fields })

/** A set of directions: a leap of `a` by `b`, turned and mirrored every way. */
export function leaps(set: string, a: number, b: number): ChessFact[] {
  const signed = (n: number): number[] => (n === 0 ? [0] : [n, -n])
  const turns = a === b ? [[a, b] as const] : [[a, b] as const, [b, a] as const]
  return turns.flatMap(([x, y]) =>
    signed(x).flatMap((dx) => given('direction', ...signed(y).map((dy) => ({ set, dx, dy })))),
  )
}
