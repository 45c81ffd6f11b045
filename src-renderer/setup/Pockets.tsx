import type { Colour, Role } from '@paratype/chess'
import type { ReactNode } from 'react'
import { sideName } from '../pieces/colours'
import { countInPocket, withPocketed } from './edits'
import { FigureArt } from './FigureArt'
import { SIDES } from './PositionFields'
import { edit, type ShownPosition } from './setup-store'
import { nameOfFigure, useTools } from './tools'

const MOST_OF_A_KIND = 99

export function Pockets({ arrangement, review: { description } }: ShownPosition): ReactNode {
  const bottom = useTools((tools) => tools.bottom)
  const { pocketRoles, kinds } = description
  if (!pocketRoles) return null
  // A FEN can fill a pocket with a kind that play never puts there.
  const roles = kinds
    .map(({ role }) => role)
    .filter(
      (role) =>
        pocketRoles.includes(role) || arrangement.pockets.some((held) => held.role === role),
    )

  function drawCounter(role: Role, colour: Colour): ReactNode {
    const kind = { role, colour }
    const count = countInPocket(arrangement, kind)
    const name = nameOfFigure(description, kind)
    const step = (more: number, isOff: boolean): ReactNode => (
      // Not `disabled`, which would drop the focus as the count reaches its end.
      <button
        className="button"
        aria-label={`${name}: one ${more > 0 ? 'more' : 'fewer'}`}
        aria-disabled={isOff}
        onClick={() => !isOff && edit((now) => withPocketed(now, kind, more))}
      >
        {more > 0 ? '+' : '−'}
      </button>
    )
    return (
      <div key={colour + role} className="pocket-counter" title={name} data-empty={count === 0}>
        {step(-1, count === 0)}
        <span className="pocket-figure">
          <FigureArt description={description} figure={kind} bottom={bottom} />
          <output aria-label={`${name} in the pocket`}>{count}</output>
        </span>
        {step(1, count >= MOST_OF_A_KIND)}
      </div>
    )
  }

  return (
    <fieldset>
      <legend>Pockets</legend>
      <div className="pocket-counters">
        {SIDES.map((colour) => (
          <div key={colour}>
            <p className="status-detail">{sideName(description, colour)}</p>
            {roles.map((role) => drawCounter(role, colour))}
          </div>
        ))}
      </div>
    </fieldset>
  )
}
