import type { ReactNode } from 'react'
import type { Place } from '../../src-main/core/api/place'
import type { GameView, PlyView } from '../../src-main/core/api/view'
import { useTurnParts } from '../turns/turn-parts'
import { plyText } from '../wording/ply-text'
import { spokenMove } from '../wording/spoken-move'
import { glyphText } from './glyphs'
import { readNotes } from './notes'
import { goTo } from './travel-store'

interface ListedStepProps {
  readonly ply: PlyView
  /** Where it leads. */
  readonly to: Place
  readonly isShown: boolean
  readonly description: GameView['description']
  /** Its move number, where that does not stand beside it. */
  readonly label?: string
}

export function ListedStep({ ply, to, isShown, description, label }: ListedStepProps): ReactNode {
  const parts = useTurnParts({ description })
  const placed = description.neutrals?.find(({ role }) => role === ply.pick)
  const { text, evaluation } = readNotes(ply.comment)
  const isMain = to.forks.length === 0
  return (
    // Not a tab stop: the arrow keys already go through the moves.
    <button
      className="ply"
      tabIndex={-1}
      aria-description={spokenMove(ply, description)}
      aria-current={isShown}
      data-commented={text ? true : undefined}
      onClick={() => void goTo(to)}
    >
      {label && <span className="ply-number">{label}</span>}
      {parts && placed ? (
        <parts.ListedPick san={ply.san} placed={placed} />
      ) : (
        <span data-testid={isMain ? 'ply' : 'variation-ply'}>{plyText(ply)}</span>
      )}
      {glyphText(ply.nags)}
      {isMain && evaluation && <span className="ply-evaluation"> {evaluation}</span>}
    </button>
  )
}

export function ListedComment({
  comment,
  isShown,
}: {
  readonly comment: string | null | undefined
  readonly isShown: boolean
}): ReactNode {
  const { text } = readNotes(comment)
  return (
    text && (
      <span className="listed-comment" data-shown={isShown || undefined}>
        {text}
      </span>
    )
  )
}
