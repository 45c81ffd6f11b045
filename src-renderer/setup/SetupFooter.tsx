import { useRef, type ReactNode } from 'react'
import type { ReviewedPosition } from '../../src-main/core/api/setup-requests'
import { inInputOrder } from '../bridge/input-queue'
import { leavingRoom } from '../room/leave-guard'
import { titleOf } from '../rules/mix-edits'
import { showLobby, startChosenGame, useRules } from '../rules/rules-store'
import { isPlayable, playableDraft, useSetup } from './setup-store'
import { forgetMisreading, takeFen, useMisreading } from './sources'
import { Verdict } from './Verdict'

/** The verdict, and the ways on. They stay focusable while the position cannot be played. */
export function SetupFooter({ review }: { readonly review: ReviewedPosition }): ReactNode {
  const { catalogue, isStarting } = useRules()
  const refusal = useSetup((setup) => setup.refusal)
  const { misreading } = useMisreading()
  const { fen = '', suits } = misreading ?? {}
  const playButton = useRef<HTMLButtonElement>(null)
  const isOff = refusal !== null || misreading !== null || !isPlayable(review)

  /** A FEN that was typed is read as its field is left, which may be by this very click. */
  const goOn = (withFen: (fen?: string) => void | Promise<void>): void =>
    inInputOrder(async () => {
      const playable = await playableDraft()
      if (playable && !useMisreading.getState().misreading) await withFen(playable.fen)
    })

  /** The button that was pressed goes with the problem. */
  function settle(how: () => unknown): void {
    playButton.current?.focus()
    inInputOrder(async () => void (await how()))
  }

  return (
    <div className="setup-footer">
      {misreading ? (
        <div className="callout problem" data-testid="fen-problem">
          <p role="alert">{misreading.problem}</p>
          <div className="button-row">
            {suits && catalogue && (
              <button
                className="button"
                data-action="use-fen-rules"
                onClick={() => settle(() => takeFen(fen, suits))}
              >
                Read it as {titleOf(suits, catalogue)}
              </button>
            )}
            <button
              className="button"
              data-action="forget-fen"
              onClick={() => settle(forgetMisreading)}
            >
              Dismiss
            </button>
          </div>
        </div>
      ) : (
        <Verdict review={review} />
      )}
      <button
        ref={playButton}
        className="button primary"
        data-action="play-position"
        aria-disabled={isOff}
        onClick={() =>
          !isStarting && goOn((playable) => leavingRoom(() => startChosenGame(playable)))
        }
      >
        Play here
      </button>
      <button
        className="button"
        data-action="host-position"
        aria-disabled={isOff}
        onClick={() => goOn(() => showLobby(true))}
      >
        Play a friend
      </button>
    </div>
  )
}
