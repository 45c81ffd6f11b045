import { useState, type DOMAttributes } from 'react'
import { useCore } from '../bridge/core-store'
import type { Arrow } from './Arrows'
import { useBoard } from './board-store'
import { locate, type Layout } from './geometry'

const RIGHT_BUTTON = 2

interface Sketch {
  readonly arrows: readonly Arrow[]
  readonly handlers: DOMAttributes<HTMLElement>
}

const sameRoute = (one: Arrow, other: Arrow): boolean =>
  one.from === other.from && one.to === other.to

/** Arrows and circles, drawn with the right button. They last until a left click or another position. */
export function useSketch(layout: Layout, position: string): Sketch {
  const [sketch, setSketch] = useState({ position, drawn: [] as readonly Arrow[] })
  const [draft, setDraft] = useState<Arrow | null>(null)
  if (sketch.position !== position) setSketch({ position, drawn: [] })
  const { drawn } = sketch
  const others = drawn.filter((arrow) => !draft || !sameRoute(arrow, draft))

  const handlers: DOMAttributes<HTMLElement> = {
    onPointerDown(event) {
      if (event.button === 0 && drawn.length > 0) setSketch({ position, drawn: [] })
      const from = locate(event, layout).over
      const { selected, choices } = useBoard.getState()
      // The right button first lets go of a piece or a premove.
      const isBusy = selected ?? choices ?? useCore.getState().view?.room?.premove
      if (event.button !== RIGHT_BUTTON || !from || isBusy) return
      event.currentTarget.setPointerCapture(event.pointerId)
      setDraft({ from, to: from, brush: event.shiftKey ? 'red' : event.altKey ? 'blue' : 'green' })
    },
    onPointerMove(event) {
      const to = draft && locate(event, layout).over
      if (to && to !== draft.to) setDraft({ ...draft, to })
    },
    onPointerUp(event) {
      const to = draft && locate(event, layout).over
      setDraft(null)
      if (!to) return
      const arrow = { ...draft, to }
      const twin = drawn.find((one) => sameRoute(one, arrow))
      const kept = drawn.filter((one) => one !== twin)
      setSketch({ position, drawn: twin?.brush === arrow.brush ? kept : [...kept, arrow] })
    },
    onPointerCancel: () => setDraft(null),
    // Windows opens its menu on release, and by then this element holds the pointer.
    onContextMenu: (event) => event.preventDefault(),
  }
  return { arrows: draft ? [...others, draft] : drawn, handlers }
}
