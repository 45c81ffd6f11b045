import { useState, type ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { lazyDrawing } from '../pieces/lazy-drawing'

const MarksDialog = lazyDrawing(async () => (await import('./MarksDialog')).MarksDialog)

/** A tooltip needs a mouse, so this tells a finger and a keyboard what the marks mean. */
export function MarksButton({ game }: { readonly game: GameView }): ReactNode {
  const [isOpen, setIsOpen] = useState(false)
  return (
    <>
      <button
        className="how-to-play"
        data-action="show-marks"
        title="What the marks on the board mean"
        aria-haspopup="dialog"
        onClick={() => setIsOpen(true)}
      >
        Marks
      </button>
      {isOpen && <MarksDialog game={game} onClose={() => setIsOpen(false)} />}
    </>
  )
}
