import type { ReactNode } from 'react'
import type { AppView } from '../../src-main/core/view'
import { spokenMove } from '../history/spoken-move'
import { COLOUR_NAMES } from '../pieces/colours'
import { describeOutcome } from './outcome-text'

/** Tells a screen reader of each move, on whichever screen the player is. */
export function Announcer({ view }: { readonly view: AppView | null }): ReactNode {
  return (
    <p className="visually-hidden" role="status" data-testid="announcement">
      {view && sentencesFor(view).join(' ')}
    </p>
  )
}

function sentencesFor({ game, room }: AppView): string[] {
  const { plies, outcome, turn, lastMoveMarkers } = game
  const last = plies.at(-1)
  const next = turn === room?.colour ? 'Your move' : `${COLOUR_NAMES[turn]} to move`
  return [
    ...(last ? [`${COLOUR_NAMES[last.colour]} ${spokenMove(last.san)}`] : []),
    ...new Set(lastMoveMarkers.map(({ label }) => label)),
    ...(outcome ? [describeOutcome(outcome, game.rules)] : [...game.checkDetails, next]),
  ].map((sentence) => sentence.replace(/\.?$/, '.'))
}
