import type { Colour } from '@paratype/chess'
import type { ReactNode } from 'react'
import { COLOUR_NAMES, opposite } from '../pieces/colours'
import { send } from '../shell/core-store'
import { useBorrowedFocus } from '../shell/use-borrowed-focus'
import { withdrawProposal, type Proposal } from './proposal-store'

interface ProposalPromptProps {
  readonly proposal: Proposal
  readonly turn: Colour
}

export function ProposalPrompt({ proposal, turn }: ProposalPromptProps): ReactNode {
  const focus = useBorrowedFocus(withdrawProposal)
  const question = proposal === 'resign' ? 'Who resigns?' : 'Do both players agree to a draw?'
  return (
    <div className="status" role="alertdialog" aria-label={question} {...focus}>
      <p className="status-headline">{question}</p>
      <div className="status-buttons">
        {proposal === 'resign' ? (
          [turn, opposite(turn)].map((colour) => (
            <button
              key={colour}
              className="button danger"
              data-action={`resign-${colour}`}
              onClick={() => void send({ type: 'resign', colour })}
            >
              {COLOUR_NAMES[colour]}
            </button>
          ))
        ) : (
          <button
            className="button primary"
            data-action="agree-draw"
            onClick={() => void send({ type: 'agree-draw' })}
          >
            Agree to a draw
          </button>
        )}
        <button className="button" onClick={withdrawProposal}>
          Play on
        </button>
      </div>
    </div>
  )
}
