import type { ReactNode } from 'react'
import type { ReviewedPosition } from '../../src-main/core/api/setup-requests'
import { sideName } from '../pieces/colours'
import { idsIn } from '../rules/mix-edits'
import { useRules } from '../rules/rules-store'
import { describeOutcome } from '../wording/outcome-text'
import { isPlayable, useSetup } from './setup-store'

/** Whether the position can be played, or else why not. */
export function Verdict({ review }: { readonly review: ReviewedPosition }): ReactNode {
  const { catalogue, choice } = useRules()
  const refusal = useSetup((setup) => setup.refusal)
  const { description, flaws, outcome, prompt, arrangement } = review
  const { turn, board } = arrangement

  function text(): string {
    if (flaws.length > 0) return flaws.join(' ')
    if (!outcome)
      return `Ready to play. ${sideName(description, turn)} to move${prompt ? `: ${prompt}` : ''}.`
    const rules = catalogue?.cards.filter(({ id }) => idsIn(choice).includes(id)) ?? []
    const pieces = board.map((piece, id) => ({ ...piece, id }))
    return `The game is already over. ${describeOutcome(outcome, { rules, description, pieces, turn })}.`
  }

  return (
    <p
      className={refusal || !isPlayable(review) ? 'callout problem' : 'callout'}
      role="status"
      data-testid="setup-verdict"
    >
      {refusal ?? text()}
    </p>
  )
}
