import type { PieceGuide as Guide } from '@paratype/chess'
import { useEffect, useState, type ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { useBoard } from '../board/board-store'
import { ask } from '../bridge/core-store'
import { shownPlace } from '../history/travel-store'
import { sideName } from '../pieces/colours'
import { kindOf } from '../pieces/kinds'
import { Icon } from '../ui/Icon'
import { Legend, MoveDiagram } from './MoveDiagram'
import { closeGuide, usePointed, type Pointed } from './use-pointing'
import { guideText } from './way-text'

interface PieceGuideProps {
  readonly game: GameView
  readonly pointed: Pointed
}

interface Answer extends Pointed {
  /** `null` where the rules cannot be asked, as in a read-only game. */
  readonly guide: Guide | null
}

/** The last answer stays until the next has come, so that the card never blinks. */
function useAnswer(pointed: Pointed): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>()
  useEffect(() => {
    let isWanted = true
    const { role, colour } = pointed
    const put = async (): Promise<void> => {
      const reply = isWanted && (await ask({ type: 'piece-guide', role, colour, ...shownPlace() }))
      if (reply && isWanted) setAnswer({ ...pointed, guide: reply.answer ?? null })
    }
    // After the paint, since in a browser the core shares the page's thread.
    requestAnimationFrame(() => setTimeout(() => void put()))
    return () => void (isWanted = false)
  }, [pointed])
  return answer
}

/** A piece's name and a diagram of its moves. It lies in the panel, so it never hides a square. */
export function PieceGuide({ game, pointed }: PieceGuideProps): ReactNode {
  const answer = useAnswer(pointed)
  const hasMovedOn = usePointed((state) => state.hasMovedOn)
  const bottom = useBoard((board) => board.bottom)
  useEffect(() => {
    const closeOnEscape = ({ key }: KeyboardEvent): void => void (key === 'Escape' && closeGuide())
    window.addEventListener('keydown', closeOnEscape)
    return () => window.removeEventListener('keydown', closeOnEscape)
  }, [])
  if (!answer) return null
  const { colour, role, guide } = answer
  const { name, sanLetter } = kindOf(game.description, role)
  return (
    <section
      className="piece-guide"
      aria-label="How the piece moves"
      data-testid="piece-guide"
      data-by={pointed.by}
      data-moved-on={hasMovedOn || undefined}
    >
      {guide && (
        <MoveDiagram
          equipment={game.description}
          markers={game.markers}
          piece={answer}
          guide={guide}
          bottom={bottom}
        />
      )}
      <div className="guide-words">
        <p className="guide-name">
          <span data-testid="guide-name">
            {sideName(game.description, colour)} {name}
          </span>
          {sanLetter && <kbd title="Its letter in a written move">{sanLetter}</kbd>}
        </p>
        {guide?.ways.length ? (
          <Legend guides={[guide]} />
        ) : (
          <p>{guide ? guideText(guide) : 'Its moves cannot be shown just now.'}</p>
        )}
      </div>
      <button
        className="guide-close"
        aria-label="Close the guide"
        title="Close (Esc)"
        tabIndex={-1}
        onClick={closeGuide}
      >
        <Icon path="m7 7 10 10M17 7 7 17" />
      </button>
    </section>
  )
}
