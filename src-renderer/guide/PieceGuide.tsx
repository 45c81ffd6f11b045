import type { PieceGuide as Guide, Marker } from '@paratype/chess'
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { useBoard } from '../board/board-store'
import { cellOf } from '../board/geometry'
import { MiniBoard } from '../board/MiniBoard'
import { ask } from '../bridge/core-store'
import { COLOUR_NAMES } from '../pieces/colours'
import { kindOf } from '../pieces/kinds'
import { Icon } from '../ui/Icon'
import './piece-guide.css'
import { closeGuide, usePointed, type Pointed } from './use-pointing'
import { guideText, PASSES_TEXT, wayText } from './way-text'
import { WayMark } from './WayMark'

/** The marks that show why a line ends or comes round. */
const BOARD_SHAPES: readonly Marker['shape'][] = ['block', 'edge-left', 'edge-right']

interface PieceGuideProps {
  readonly game: GameView
  readonly pointed: Pointed
}

interface Answer extends Pointed {
  /** `null` where the rules cannot be asked, as in a read-only game. */
  readonly guide: Guide | null
}

/** The last answer stays until the next has come, so that the card never blinks. */
function useAnswer({ game, pointed }: PieceGuideProps): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>()
  const shownPly = useEffectEvent(() => game.plies.length)
  useEffect(() => {
    let isWanted = true
    const { role, colour } = pointed
    const put = async (): Promise<void> => {
      const reply = isWanted && (await ask({ type: 'piece-guide', role, colour, ply: shownPly() }))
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
  const answer = useAnswer({ game, pointed })
  const hasMovedOn = usePointed((state) => state.hasMovedOn)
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
      {guide && <Diagram game={game} answer={answer} guide={guide} />}
      <div className="guide-words">
        <p className="guide-name">
          <span data-testid="guide-name">
            {COLOUR_NAMES[colour]} {name}
          </span>
          {sanLetter && <kbd title="Its letter in a written move">{sanLetter}</kbd>}
        </p>
        {guide ? <Legend guide={guide} /> : <p>Its moves cannot be shown just now.</p>}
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

interface DiagramProps {
  readonly game: GameView
  readonly answer: Answer
  readonly guide: Guide
}

function Diagram({ game: { description, markers }, answer, guide }: DiagramProps): ReactNode {
  const bottom = useBoard((board) => board.bottom)
  const layout = { ...description, bottom }
  const home: Marker = { square: guide.from, shape: 'tint', tone: 'yellow', text: '', label: '' }
  const marks = [
    ...guide.passes.map((square) => ({ square, way: null })),
    ...guide.ways.flatMap((way) => way.squares.map((square) => ({ square, way }))),
  ]
  return (
    <MiniBoard
      label={guideText(guide)}
      equipment={description}
      pieces={[{ id: 0, colour: answer.colour, role: answer.role, square: guide.from }]}
      markers={[home, ...markers.filter(({ shape }) => BOARD_SHAPES.includes(shape))]}
      bottom={bottom}
    >
      <svg className="way-marks" viewBox={`-0.5 -0.5 ${layout.files} ${layout.ranks}`}>
        {marks.map(({ square, way }, place) => {
          const { column, row } = cellOf(square, layout)
          return (
            <g key={place} data-reach={square} transform={`translate(${column} ${row})`}>
              <WayMark way={way} />
            </g>
          )
        })}
      </svg>
    </MiniBoard>
  )
}

function Legend({ guide }: { readonly guide: Guide }): ReactNode {
  if (guide.ways.length === 0) return <p>{guideText(guide)}</p>
  const entries = guide.passes.length > 0 ? [...guide.ways, null] : guide.ways
  return (
    <ul className="guide-legend">
      {entries.map((way, place) => (
        <li key={place}>
          <svg viewBox="-0.5 -0.5 1 1" aria-hidden>
            <WayMark way={way} />
          </svg>
          {way ? wayText(way) : PASSES_TEXT}
        </li>
      ))}
    </ul>
  )
}
