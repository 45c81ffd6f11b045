import { useState, type MouseEvent, type ReactNode } from 'react'
import type { RuleCard, VariantCard } from '../../src-main/core/api/rules-view'
import { CloseButton, Dialog } from '../ui/Dialog'
import { toggleRule, useRules } from './rules-store'
import { showPageOf } from './VariantTile'

interface ChosenRulesProps {
  readonly variant: VariantCard | null
  readonly chosen: readonly RuleCard[]
}

const countOf = ({ length }: readonly RuleCard[]): string =>
  length === 0 ? '' : `+ ${length} ${length === 1 ? 'rule' : 'rules'}`

/** A wide screen has a chip for each rule. A phone has one button that counts them, and opens the list. */
export function ChosenRules({ variant, chosen }: ChosenRulesProps): ReactNode {
  const isChess = useRules(({ catalogue }) => variant === catalogue?.variants[0])
  // As they were when it opened, so that one which is switched off keeps its row.
  const [listed, setListed] = useState<readonly RuleCard[] | null>(null)
  const title = isChess && chosen.length === 0 ? 'Standard chess' : variant?.name
  const howToPlay = variant && !isChess && (
    <button className="how-to-play" data-action="chosen-page" onClick={() => showPageOf(variant)}>
      How to play
    </button>
  )

  function switchOff(id: string, { currentTarget: chip }: MouseEvent<HTMLElement>): void {
    chip.parentElement?.focus()
    toggleRule(id)
  }

  return (
    <>
      <div className="chips chosen-chips" role="group" aria-label="The chosen rules" tabIndex={-1}>
        <strong data-testid="chosen-variant">{title}</strong>
        {chosen.map(({ id, name }) => (
          <button
            key={id}
            className="chip"
            data-action="switch-off"
            aria-label={`Switch off ${name}`}
            onClick={(event) => switchOff(id, event)}
          >
            {name} ×
          </button>
        ))}
        {howToPlay}
      </div>
      <button
        className="button chosen-count"
        data-action="list-chosen-rules"
        aria-haspopup="dialog"
        onClick={() => setListed(chosen)}
      >
        <span>{title}</span>
        <span>{countOf(chosen)}</span>
      </button>
      {listed && (
        <Dialog
          title={`${variant?.name} ${countOf(listed)}`}
          className="chosen-dialog"
          onClose={() => setListed(null)}
        >
          <p className="status-detail">{variant?.description}</p>
          {howToPlay}
          <ul>
            {listed.map((card) => (
              <li key={card.id}>
                <label>
                  {card.name}
                  <input
                    type="checkbox"
                    role="switch"
                    className="switch"
                    checked={chosen.some(({ id }) => id === card.id)}
                    onChange={() => toggleRule(card.id)}
                  />
                </label>
                <p className="status-detail">{card.description}</p>
              </li>
            ))}
          </ul>
          <CloseButton />
        </Dialog>
      )}
    </>
  )
}
