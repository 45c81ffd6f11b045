import { Fragment, useState, type ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { HowToPlay } from '../guide/HowToPlay'
import { differencesOf } from '../wording/rules-title'

/** The game's rules by name. Each opens to its sentence, which a phone cannot show as a tooltip. */
export function ActiveRules({ game }: { readonly game: GameView }): ReactNode {
  const [openId, setOpenId] = useState<string | null>(null)
  const rules = differencesOf(game)
  if (rules.length === 0) return null
  const open = rules.find(({ id }) => id === openId)
  return (
    <section className="active-rules" aria-label="Rules of this game" data-testid="active-rules">
      <div className="chips">
        {rules.map(({ id, name, description }, place) => (
          <Fragment key={id}>
            <button
              className="chip"
              title={description}
              aria-expanded={id === openId}
              onClick={() => setOpenId(id === openId ? null : id)}
            >
              {name}
            </button>
            {place === 0 && <HowToPlay game={game} />}
          </Fragment>
        ))}
        {game.startNumber !== null && (
          <span className="status-detail">Start {game.startNumber}</span>
        )}
      </div>
      {open && <p className="status-detail">{open.description}</p>}
    </section>
  )
}
