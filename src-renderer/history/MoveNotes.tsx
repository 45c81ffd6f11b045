import type { Colour } from '@paratype/chess'
import type { ReactNode } from 'react'
import type { GameView, PlyView } from '../../src-main/core/api/view'
import { sideName } from '../pieces/colours'
import { plyText } from '../wording/ply-text'
import { glyphOf } from './glyphs'
import './move-notes.css'
import { readNotes } from './notes'
import { keyOf } from './places'
import { useOpeningComment, useShownGame, useTravel } from './travel-store'

function timeText(ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000))
  const two = (count: number): string => String(Math.floor(count) % 60).padStart(2, '0')
  const hours = Math.floor(seconds / 3600)
  return `${hours > 0 ? `${hours}:${two(seconds / 60)}` : Math.floor(seconds / 60)}:${two(seconds)}`
}

interface MoveNotesProps {
  readonly game: GameView
  /** The players' clocks show the time left, so the notes need not. */
  readonly hasClocks: boolean
}

const isNoted = ({ comment, nags, variations }: PlyView): boolean =>
  Boolean(comment ?? nags ?? variations?.some((one) => one.comment ?? one.plies.some(isNoted)))

/** Whether there is something to read at some move of a game. */
export const hasNotes = ({ comment, plies }: GameView): boolean =>
  Boolean(comment) || plies.some(isNoted)

/** What a file says of the move on the board, in words. */
export function MoveNotes({ game, hasClocks }: MoveNotesProps): ReactNode {
  const at = useTravel(({ past }) => past ?? undefined)
  const last = useShownGame(game).plies.at(-1)
  const nameOf = (colour: Colour): string => sideName(game.description, colour)
  const { text, evaluation, spentMs } = readNotes(last ? last.comment : game.comment)
  const lead = readNotes(useOpeningComment()).text
  const showsTime = !hasClocks || (at?.forks.length ?? 0) > 0
  const facts = [
    ...(last?.nags ?? []).flatMap((nag) => glyphOf(nag, nameOf)[1] || []),
    evaluation && `Evaluation ${evaluation}`,
    showsTime && last?.clockMs !== undefined && `${timeText(last.clockMs)} left`,
    spentMs !== null && `Took ${timeText(spentMs)}`,
  ].filter(Boolean)
  const words = lead && last ? `${lead} ${plyText(last)} ${text}` : text
  if (!words && facts.length === 0) return null
  return (
    <div
      // Each move's notes are read from their top.
      key={at && keyOf(at)}
      className="move-comment"
      data-testid="move-comment"
      role="note"
      aria-label="Notes on this move"
      tabIndex={0}
    >
      {facts.length > 0 && <p className="move-facts">{facts.join(' · ')}</p>}
      {words && <p className="move-words">{words}</p>}
    </div>
  )
}
