import { Fragment, useLayoutEffect, useRef, type ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { hasTurns, useTurnParts } from '../turns/turn-parts'
import { ListedComment, ListedStep } from './ListedStep'
import './move-list.css'
import { moveRows } from './move-rows'
import { readNotes } from './notes'
import { keyOf } from './places'
import { useTravel } from './travel-store'
import { Variations } from './Variations'
import './variations.css'

/** Leaves more room below the move than above it, for its comment. */
const SHOWN_AT = 0.35

export function MoveList({ game }: { readonly game: GameView }): ReactNode {
  const { plies, description, openingRolls } = game
  const parts = useTurnParts(game)
  const list = useRef<HTMLOListElement>(null)
  const shown = useTravel(({ wanted }) => keyOf(wanted ?? { forks: [], ply: plies.length }))
  const isShown = (ply: number): boolean => shown === keyOf({ forks: [], ply })
  const hasAside = (index: number): boolean =>
    plies[index]?.variations !== undefined || readNotes(plies[index]?.comment).text !== ''
  useLayoutEffect(() => {
    const element = list.current
    if (!element) return
    // An observer reports once at the start, and again whenever a banner or a resize squeezes the list.
    const observer = new ResizeObserver(() => {
      const step = element.querySelector<HTMLElement>('[aria-current="true"]')
      const { offsetTop = 0, offsetHeight: line = 1 } = step ?? {}
      const top = offsetTop - line * Math.round((element.clientHeight / line - 1) * SHOWN_AT)
      // A move that was pressed stays under the finger.
      if (!step?.matches(':focus')) element.scrollTo({ top })
    })
    observer.observe(element)
    return () => observer.disconnect()
  }, [shown, parts])

  function step(index: number): ReactNode {
    const ply = plies[index]
    if (!ply) return null
    const rolled = { colour: ply.colour, equipment: description }
    const before = index > 0 ? plies[index - 1]?.rolls : openingRolls
    const to = { forks: [], ply: index + 1 }
    return (
      <Fragment key={index}>
        {parts && index === 0 && <parts.ListedRolls rolls={before} place="after" {...rolled} />}
        {parts && <parts.ListedRolls rolls={before} place="before" {...rolled} />}
        <ListedStep {...{ ply, to, description }} isShown={isShown(to.ply)} />
        {parts && <parts.ListedRolls rolls={ply.rolls} place="after" {...rolled} />}
      </Fragment>
    )
  }

  function aside(index: number): ReactNode {
    const ply = plies[index]
    if (!ply || !hasAside(index)) return null
    return (
      <div className="aside" key={index}>
        <ListedComment comment={ply.comment} isShown={isShown(index + 1)} />
        <Variations of={ply} forks={[]} ply={index} {...{ shown, description }} />
      </div>
    )
  }

  return (
    <ol
      ref={list}
      className="move-list"
      aria-label="Moves"
      data-turns={hasTurns(game) || undefined}
      tabIndex={0}
    >
      {readNotes(game.comment).text && (
        <li>
          <div className="aside">
            <ListedComment comment={game.comment} isShown={isShown(0)} />
          </div>
        </li>
      )}
      {moveRows(plies, hasAside).map(({ number, white, black }) => (
        <li key={white[0] ?? black[0]} data-resumed={white.length === 0 || undefined}>
          <span className="move-number">{number}</span>
          <span className="steps">{white.map(step)}</span>
          <span className="steps">{black.map(step)}</span>
          {[...white, ...black].map(aside)}
        </li>
      ))}
    </ol>
  )
}
