import { useLayoutEffect, useRef, type ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { spokenMove } from '../wording/spoken-move'
import './move-list.css'
import { moveRows } from './move-rows'
import { travelTo, useTravel } from './travel-store'

/** By the number of PGN's annotation. */
const GLYPHS = ['', '!', '?', '!!', '??', '!?', '?!']

export function MoveList({
  plies,
  description,
}: Pick<GameView, 'plies' | 'description'>): ReactNode {
  const list = useRef<HTMLOListElement>(null)
  const shownCount = useTravel(({ wanted }) => wanted ?? plies.length)
  useLayoutEffect(() => {
    const element = list.current
    if (!element) return
    // An observer reports once at the start, and again whenever a banner or a resize squeezes the list.
    const observer = new ResizeObserver(() => {
      const shown = element.querySelector<HTMLElement>('[aria-current="true"]')
      const top = shown ? shown.offsetTop - (element.clientHeight - shown.offsetHeight) / 2 : 0
      element.scrollTo({ top })
    })
    observer.observe(element)
    return () => observer.disconnect()
  }, [shownCount])

  function cell(index: number | undefined): ReactNode {
    const ply = plies[index ?? -1]
    if (index === undefined || !ply) return <span />
    return (
      // Not a tab stop: the arrow keys already go through the moves.
      <button
        className="ply"
        tabIndex={-1}
        aria-description={spokenMove(ply, description)}
        aria-current={index === shownCount - 1}
        data-commented={ply.comment ? true : undefined}
        onClick={() => travelTo(index + 1)}
      >
        <span data-testid="ply">{ply.isPass ? 'pass' : ply.san}</span>
        {ply.nags?.map((nag) => GLYPHS[nag]).join('')}
      </button>
    )
  }

  return (
    <ol ref={list} className="move-list" aria-label="Moves" tabIndex={0}>
      {moveRows(plies).map(({ number, white, black }) => (
        <li key={number}>
          <span className="move-number">{number}</span>
          {cell(white)}
          {cell(black)}
        </li>
      ))}
    </ol>
  )
}
