import type { Move } from '@paratype/chess'
import { useState, type KeyboardEvent, type ReactNode, type SubmitEvent } from 'react'
import { flushSync } from 'react-dom'
import type { GameView } from '../../src-main/core/api/view'
import { inInputOrder } from '../bridge/input-queue'
import { kindOf } from '../pieces/kinds'
import { focusBoard, MOVE_FIELD_ID } from '../ui/keys'
import { VERBATIM } from '../ui/verbatim-input'
import { dismissRefusedMove } from './board-store'
import { movesOfPieces, picksIn } from './standing-moves'
import { playTypedMove } from './typed-moves'

/** Examples that can be played now, since the letters and squares differ from variant to variant. */
function hintFor(game: GameView): string {
  const [legalMoves, { description }] = [movesOfPieces(game), game]
  const written = ({ role, to }: Move): string => kindOf(description, role).sanLetter + to
  const named = legalMoves.find((move) => move.from && written(move) !== move.to)
  const examples = [named && written(named), legalMoves[0]?.uci, picksIn(game)[0]?.to]
    .filter(Boolean)
    .join(' or ')
  return `${examples && `Such as ${examples}. `}Press / to come here.`
}

export function MoveField({ game }: { readonly game: GameView }): ReactNode {
  const [text, setText] = useState('')

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault()
    if (!text.trim()) return
    const field = event.currentTarget.querySelector('input')
    // Emptied at once, since a quick typist is already at the next move.
    setText('')
    inInputOrder(async () => {
      if ((await playTypedMove(text)) || field?.value !== '') return
      flushSync(() => setText(text))
      field.select()
    })
  }

  function leaveOnEscape({ key }: KeyboardEvent): void {
    if (key !== 'Escape') return
    dismissRefusedMove()
    if (text) setText('')
    else focusBoard()
  }

  return (
    <form className="move-field" onSubmit={submit}>
      <input
        {...VERBATIM}
        id={MOVE_FIELD_ID}
        className="field"
        aria-label="Type a move"
        placeholder={picksIn(game).length > 0 ? 'Square' : 'Type a move'}
        title={hintFor(game)}
        autoCapitalize="none"
        enterKeyHint="go"
        maxLength={40}
        value={text}
        onChange={({ target }) => {
          setText(target.value)
          dismissRefusedMove()
        }}
        onKeyDown={leaveOnEscape}
        // A refused move must not linger once the player has turned to the mouse.
        onBlur={() => document.hasFocus() && setText('')}
      />
    </form>
  )
}
