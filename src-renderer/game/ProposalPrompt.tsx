import type { Colour } from '@paratype/chess'
import type { ReactNode } from 'react'
import type { Intent } from '../../src-main/core/api/intents'
import type { GameView } from '../../src-main/core/api/view'
import { send } from '../bridge/core-store'
import { opposite, sideName } from '../pieces/colours'
import { useBorrowedFocus } from '../ui/use-borrowed-focus'
import { withdrawProposal, type Proposal } from './proposal-store'

const QUESTIONS = {
  resign: { shared: 'Who resigns?', seated: 'Resign this game?' },
  draw: { shared: 'Do both players agree to a draw?', seated: 'Offer a draw?' },
}

interface ProposalPromptProps {
  readonly proposal: Proposal
  readonly game: Pick<GameView, 'turn' | 'description'>
  /** The one colour that this player acts for, or `null` if two share the board. */
  readonly seat: Colour | null
}

function confirm(intent: Intent): void {
  withdrawProposal()
  void send(intent)
}

export function ProposalPrompt({ proposal, game, seat }: ProposalPromptProps): ReactNode {
  const { turn, description } = game
  const focus = useBorrowedFocus(withdrawProposal)
  const question = QUESTIONS[proposal][seat ? 'seated' : 'shared']
  return (
    <div className="status proposal" role="alertdialog" aria-label={question} {...focus}>
      <p className="status-headline">{question}</p>
      <div className="status-buttons">
        {proposal === 'resign' ? (
          (seat ? [seat] : [turn, opposite(turn)]).map((colour) => (
            <button
              key={colour}
              className="button danger fateful"
              data-action={`resign-${colour}`}
              onClick={() => confirm({ type: 'resign', colour })}
            >
              {seat ? 'Resign' : sideName(description, colour)}
            </button>
          ))
        ) : (
          <button
            className="button primary fateful"
            data-action="agree-draw"
            onClick={() => confirm({ type: 'agree-draw' })}
          >
            {seat ? 'Offer a draw' : 'Agree'}
          </button>
        )}
        <button className="button" onClick={withdrawProposal}>
          Play on
        </button>
      </div>
    </div>
  )
}
