import { useLayoutEffect, useRef, type ReactNode } from 'react'
import type { GameView } from '../../src-main/core/view'
import './move-list.css'
import { moveRows } from './move-rows'

export function MoveList({
  plies,
  firstMoveNumber,
}: Pick<GameView, 'plies' | 'firstMoveNumber'>): ReactNode {
  const list = useRef<HTMLOListElement>(null)
  useLayoutEffect(() => {
    const element = list.current
    if (!element) return
    // An observer reports once at the start, and again whenever a banner or a resize squeezes the list.
    const observer = new ResizeObserver(() => element.scrollTo({ top: element.scrollHeight }))
    observer.observe(element)
    return () => observer.disconnect()
  }, [plies])

  function cell(ply: number | undefined): ReactNode {
    if (ply === undefined) return <span />
    return (
      <span className="ply" data-testid="ply" aria-current={ply === plies.length - 1}>
        {plies[ply]?.san}
      </span>
    )
  }

  return (
    <ol ref={list} className="move-list" aria-label="Moves" tabIndex={0}>
      {moveRows(plies, firstMoveNumber).map(({ number, white, black }) => (
        <li key={number}>
          <span className="move-number">{number}</span>
          {cell(white)}
          {cell(black)}
        </li>
      ))}
    </ol>
  )
}
