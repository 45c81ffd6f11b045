import { Fragment, useState, type ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { MarksButton } from '../board/MarksButton'
import { AllRulesButton, RulesDialog } from '../guide/AllRules'
import { HowToPlay } from '../guide/HowToPlay'
import { differencesOf } from '../wording/rules-title'

/** More would take the room of the moves. */
const MOST_CHIPS = 4

interface ActiveRulesProps {
  readonly game: GameView
  readonly hasHowToPlay: boolean
}

/** The game's rules by name: as chips, or as one button where there are many or room is short. */
export function ActiveRules({ game, hasHowToPlay }: ActiveRulesProps): ReactNode {
  const [isOpen, setOpen] = useState(false)
  const rules = differencesOf(game)
  if (rules.length === 0) return null
  const start = game.startNumber !== null && (
    <span className="status-detail">Start {game.startNumber}</span>
  )
  const howToPlay = hasHowToPlay && <HowToPlay game={game} />
  return (
    <section className="active-rules" aria-label="Rules of this game" data-testid="active-rules">
      <div className="chips" data-many={rules.length > MOST_CHIPS || undefined}>
        <AllRulesButton rules={rules} onClick={() => setOpen(true)} />
        {rules.map(({ id, name, description }, place) => (
          <Fragment key={id}>
            <button className="chip rule-chip" title={description} onClick={() => setOpen(true)}>
              {name}
            </button>
            {place === 0 && howToPlay}
          </Fragment>
        ))}
        <MarksButton game={game} />
        {start}
      </div>
      {isOpen && (
        <RulesDialog title="Rules of this game" rules={rules} onClose={() => setOpen(false)}>
          <div className="chips">
            <HowToPlay game={game} />
            <MarksButton game={game} />
            {start}
          </div>
        </RulesDialog>
      )}
    </section>
  )
}
