import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { sizeStyle } from '../board/geometry'
import { inInputOrder } from '../bridge/input-queue'
import { TimeControlPicker } from '../clocks/TimeControlPicker'
import { useShownGame } from '../history/travel-store'
import { opposite } from '../pieces/colours'
import { loadCatalogue } from '../rules/rules-store'
import { isDialogOpen } from '../ui/keys'
import { claimTouch } from './dragging'
import { cleared } from './edits'
import { FenField } from './FenField'
import { Palette, paletteStyle } from './Palette'
import { Pockets } from './Pockets'
import { Castling, Checks, EnPassant, SideToMove, Unmoved } from './PositionFields'
import { RulesLine } from './RulesLine'
import {
  edit,
  replaceDraft,
  undoEdit,
  useSetup,
  useShownPosition,
  type ShownPosition,
} from './setup-store'
import './setup.css'
import { CarriedFigure, SetupBoard } from './SetupBoard'
import { SetupFooter } from './SetupFooter'
import { forgetMisreading, takeFen, takePositionOf } from './sources'
import { chooseTool, useTools } from './tools'

export function SetupScreen({ game }: { readonly game: GameView }): ReactNode {
  const position = useShownPosition()
  const refusal = useSetup((setup) => setup.refusal)
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => {
    void loadCatalogue()
    heading.current?.focus()
    window.addEventListener('paste', takePastedFen, { capture: true })
    return () => {
      window.removeEventListener('paste', takePastedFen, { capture: true })
      chooseTool('move')
    }
  }, [])
  const { fen } = position?.review ?? {}
  useEffect(() => forgetMisreading(), [fen])
  return (
    <main className="setup-screen" onKeyDown={onShortcut} onTouchMove={claimTouch}>
      <div
        className="setup-body"
        style={
          position
            ? { ...sizeStyle(position.review.description), ...paletteStyle(position.review) }
            : undefined
        }
      >
        <h2 ref={heading} tabIndex={-1}>
          Set up a position
        </h2>
        <div className="setup-stage">{position && <SetupBoard {...position} />}</div>
        <div className="setup-panel">
          {position && <Controls position={position} game={game} />}
          {!position && refusal && (
            <>
              <p className="callout problem" role="alert">
                {refusal}
              </p>
              <RulesLine />
            </>
          )}
        </div>
        {position && <SetupFooter review={position.review} />}
      </div>
      {position && <CarriedFigure {...position} />}
    </main>
  )
}

/** Elsewhere a paste imports a game. */
function takePastedFen(event: ClipboardEvent): void {
  if (isInField(event.target) || isDialogOpen()) return
  const text = event.clipboardData?.getData('text/plain')
  if (!text) return
  event.stopPropagation()
  inInputOrder(async () => void (await takeFen(text)))
}

const isInField = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches('input.field, select')

const flip = (): void => useTools.setState(({ bottom }) => ({ bottom: opposite(bottom) }))

function onShortcut(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, shiftKey, altKey, target } = event
  if (shiftKey || altKey || isInField(target)) return
  const action = ctrlKey || metaKey ? key === 'z' && undoEdit : key === 'f' && flip
  if (!action) return
  event.preventDefault()
  event.stopPropagation()
  action()
}

function startAgain(): void {
  forgetMisreading()
  replaceDraft(null)
}

interface ControlsProps {
  readonly position: ShownPosition
  readonly game: GameView
}

function Controls({ position, game }: ControlsProps): ReactNode {
  const { review, canUndo } = position
  const shownGame = useShownGame(game)
  return (
    <>
      <Palette review={review} />
      <div className="setup-actions">
        <button className="button" data-action="setup-start" onClick={startAgain}>
          Start position
        </button>
        <button className="button" data-action="setup-clear" onClick={() => edit(cleared)}>
          Clear
        </button>
        <button className="button" data-action="setup-flip" onClick={flip}>
          Flip
        </button>
        <button
          className="button"
          data-action="setup-undo"
          aria-disabled={!canUndo}
          onClick={undoEdit}
        >
          Undo
        </button>
      </div>
      <SideToMove {...position} />
      <RulesLine />
      <FenField fen={review.fen} />
      <button
        className="button"
        data-action="setup-from-game"
        onClick={() => inInputOrder(() => takePositionOf(shownGame))}
      >
        Take the position from the game
      </button>
      <Castling review={review} />
      <EnPassant review={review} />
      <Pockets {...position} />
      <Checks {...position} />
      <Unmoved review={review} />
      <TimeControlPicker />
      <p id="setup-keys" className="status-detail">
        Drag a piece off the board to remove it. On the board, the arrow keys move, Enter presses a
        square and Delete empties it. A letter of the FEN puts that piece there.
      </p>
    </>
  )
}
