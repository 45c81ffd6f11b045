import type { ReactNode } from 'react'
import type { RuleCard, VariantCard } from '../../src-main/core/api/rules-view'
import { useCore } from '../bridge/core-store'
import { inInputOrder } from '../bridge/input-queue'
import { showScreen } from '../bridge/screen-store'
import { TimeControlPicker } from '../clocks/TimeControlPicker'
import { sideName } from '../pieces/colours'
import { leavingRoom } from '../room/leave-guard'
import { namesOf } from './mix-edits'
import { chooseStart, forgetWaiting, startChosenGame, toggleRule, useRules } from './rules-store'
import { StartPreview } from './StartPreview'
import { showPageOf } from './VariantTile'

interface NextGameProps {
  readonly variant: VariantCard | null
  readonly chosen: readonly RuleCard[]
}

/** What the chosen rules add up to, and the button that starts them. */
export function NextGame({ variant, chosen }: NextGameProps): ReactNode {
  const { catalogue, preview, isStale, conflicts, sideEffect, waiting, isStarting } = useRules()
  const isUnderWay = useCore(({ view }) => view?.game.canUndo && !view.game.outcome)
  const isStandard = chosen.length === 0 && variant === catalogue?.variants[0]
  const wins = isStale ? [] : (preview?.winningFirstMoves ?? [])
  return (
    <aside className="next-game" aria-label="The next game">
      <StartPreview />
      <div className="next-rules">
        <div className="chips">
          <strong data-testid="chosen-variant">
            {isStandard ? 'Standard chess' : variant?.name}
          </strong>
          {chosen.map(({ id, name }) => (
            <button
              key={id}
              className="chip"
              aria-label={`Switch off ${name}`}
              onClick={() => toggleRule(id)}
            >
              {name} ×
            </button>
          ))}
          {variant && variant !== catalogue?.variants[0] && (
            <button
              className="how-to-play"
              data-action="chosen-page"
              onClick={() => showPageOf(variant)}
            >
              How to play
            </button>
          )}
        </div>
        {preview?.numbered && <StartNumber count={preview.numbered.count} />}
        <TimeControlPicker />
      </div>
      <div className="next-notes">
        {conflicts.length > 0 && (
          <div className="callout problem" role="alert" data-testid="compat-warning">
            {conflicts.map((conflict) => (
              <p key={conflict}>{conflict}</p>
            ))}
          </div>
        )}
        {wins.length > 0 && (
          <p className="callout warning" role="alert" data-testid="first-move-warning">
            {sideName(preview?.equipment, 'white')} can win on the first move, with{' '}
            {wins.join(' or ')}.
          </p>
        )}
        {catalogue && waiting.length > 0 && (
          <p className="callout warning waiting-rules" role="status" data-testid="waiting-rules">
            <span>
              Switched off while the variant is {variant?.name}:{' '}
              {namesOf(waiting, catalogue).join(', ')}.
            </span>
            <button className="link" data-action="forget-waiting" onClick={forgetWaiting}>
              Leave off
            </button>
          </p>
        )}
        {sideEffect && (
          <p className="callout" role="status" data-testid="side-effect">
            {sideEffect}
          </p>
        )}
      </div>
      <button
        className="button primary"
        data-action="start-new-game"
        disabled={!catalogue || conflicts.length > 0 || isStarting}
        onClick={() => inInputOrder(() => leavingRoom(startChosenGame))}
      >
        Start game
      </button>
      <button className="button next-friend" onClick={() => showScreen('lobby')}>
        Play a friend with these rules
      </button>
      {isUnderWay && (
        <p className="status-detail next-kept">Your unfinished game stays in Saved games.</p>
      )}
    </aside>
  )
}

function StartNumber({ count }: { readonly count: number }): ReactNode {
  const number = useRules(({ choice }) => choice.startNumber)
  return (
    <div className="start-number">
      <label>
        Start{' '}
        <input
          // A new number from elsewhere replaces what was typed, and half-typed text is left alone.
          key={number}
          type="number"
          required
          min={0}
          max={count - 1}
          defaultValue={number}
          onKeyDown={({ key, currentTarget }) =>
            key === 'Enter' && currentTarget.reportValidity() && currentTarget.blur()
          }
          onBlur={({ currentTarget: input }) => {
            if (!input.validity.valid) input.value = input.defaultValue
            else if (input.valueAsNumber !== number) chooseStart(input.valueAsNumber)
          }}
        />
      </label>
      <button className="button" data-action="shuffle-start" onClick={() => chooseStart()}>
        Shuffle
      </button>
    </div>
  )
}
