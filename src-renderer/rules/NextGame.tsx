import type { ReactNode } from 'react'
import type { RuleCard, VariantCard } from '../../src-main/core/api/rules-view'
import { useCore } from '../bridge/core-store'
import { inInputOrder } from '../bridge/input-queue'
import { showScreen } from '../bridge/screen-store'
import { TimeControlPicker } from '../clocks/TimeControlPicker'
import { sideName } from '../pieces/colours'
import { leavingRoom } from '../room/leave-guard'
import { ChosenRules } from './ChosenRules'
import { namesOf } from './mix-edits'
import { chooseStart, forgetWaiting, showLobby, startChosenGame, useRules } from './rules-store'
import { StartPreview } from './StartPreview'

interface NextGameProps {
  readonly variant: VariantCard | null
  readonly chosen: readonly RuleCard[]
}

const focusStart = (): void =>
  document.querySelector<HTMLElement>('[data-action="start-new-game"]')?.focus()

/** What the chosen rules add up to, and the button that starts them. */
export function NextGame({ variant, chosen }: NextGameProps): ReactNode {
  const { catalogue, preview, isStale, conflicts, sideEffect, waiting, isStarting } = useRules()
  const isUnderWay = useCore(({ view }) => view?.game.canUndo && !view.game.outcome)
  const wins = isStale ? [] : (preview?.winningFirstMoves ?? [])
  return (
    <aside className="next-game" aria-label="The next game">
      <div className="next-summary">
        <StartPreview />
        <div className="next-rules">
          <ChosenRules variant={variant} chosen={chosen} />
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
              <button
                className="link"
                data-action="forget-waiting"
                onClick={() => {
                  focusStart()
                  forgetWaiting()
                }}
              >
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
      </div>
      <div className="next-actions">
        {isUnderWay && (
          <p className="status-detail next-kept">Your unfinished game stays in Saved games.</p>
        )}
        <button
          className="button primary"
          data-action="start-new-game"
          disabled={!catalogue || conflicts.length > 0}
          onClick={() => !isStarting && inInputOrder(() => leavingRoom(() => startChosenGame()))}
        >
          Start game
        </button>
        <button className="button next-friend" onClick={() => showLobby(false)}>
          Play a friend with these rules
        </button>
        <button className="button" data-action="show-setup" onClick={() => showScreen('setup')}>
          Set up a position
        </button>
      </div>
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
          className="field"
          type="number"
          required
          min={0}
          max={count - 1}
          defaultValue={number}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || !event.currentTarget.reportValidity()) return
            // Or the same key would go on to press the button.
            event.preventDefault()
            focusStart()
          }}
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
