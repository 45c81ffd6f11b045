import { useState, type KeyboardEvent, type ReactNode, type SubmitEvent } from 'react'
import { flushSync } from 'react-dom'
import { inInputOrder } from '../bridge/input-queue'
import { focusBoard, MOVE_FIELD_ID } from '../ui/keys'
import { VERBATIM } from '../ui/verbatim-input'
import { dismissRefusedMove } from './board-store'
import { playTypedMove } from './typed-moves'

export function MoveField(): ReactNode {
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
        placeholder="Type a move"
        title="Such as e4, Nf3, O-O or e2e4. Press / to come here."
        autoCapitalize="none"
        enterKeyHint="go"
        maxLength={16}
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
