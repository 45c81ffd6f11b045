import type { Colour, Role } from '@paratype/chess'
import { useEffect, useRef, type DOMAttributes } from 'react'
import { create } from 'zustand'
import { onPositionChange } from '../bridge/core-store'

/** A pointer that only crosses a piece has not asked about it. */
const REST_MS = 180

export interface Pointed {
  readonly colour: Colour
  readonly role: Role
  readonly by: 'mouse' | 'touch' | 'keyboard'
}

interface PointingState {
  /** The last piece that the player asked about. */
  readonly pointed: Pointed | null
  /** The player has turned to something else. Where room is short, the guide then gives way. */
  readonly hasMovedOn: boolean
}

export const usePointed = create<PointingState>(() => ({ pointed: null, hasMovedOn: false }))

export const closeGuide = (): void => usePointed.setState({ pointed: null })
const moveOn = (): void => usePointed.setState({ hasMovedOn: true })

onPositionChange(moveOn)

const closest = (target: EventTarget, selector: string): HTMLElement | null =>
  (target as Element).closest(selector)

/** Watches for the player to point at, press or focus anything inside with `data-guide="colour-role"`. */
export function usePointing(gameId: string): DOMAttributes<HTMLElement> {
  const timer = useRef<number>(undefined)
  const under = useRef<string>(undefined)

  useEffect(
    () => () => {
      clearTimeout(timer.current)
      closeGuide()
    },
    [gameId],
  )

  function pointAt(piece: string | undefined, by: Pointed['by']): void {
    clearTimeout(timer.current)
    under.current = piece
    const [, colour, role] = /^(white|black)-(.+)/s.exec(piece ?? '') ?? []
    if (!role) return
    const pointed = { colour: colour as Colour, role, by }
    timer.current = window.setTimeout(
      () => usePointed.setState({ pointed, hasMovedOn: false }),
      by === 'touch' ? 0 : REST_MS,
    )
  }

  const pieceAt = (target: EventTarget): string | undefined =>
    closest(target, '[data-guide]')?.dataset.guide

  return {
    onPointerMove({ target, pointerType, buttons }) {
      if (pointerType === 'touch' || buttons !== 0) return
      if (pieceAt(target) !== under.current) pointAt(pieceAt(target), 'mouse')
      if (!closest(target, '.board, [data-guide]')) moveOn()
    },
    onPointerLeave({ pointerType }) {
      if (pointerType === 'touch') return
      pointAt(undefined, 'mouse')
      moveOn()
    },
    // Before the board has redrawn, while a square is still marked as a target.
    onPointerDownCapture({ target, pointerType }) {
      // A press that finishes a move asks nothing.
      if (pointerType === 'mouse' || closest(target, '.panel, [data-target], .promotion')) return
      pointAt(pieceAt(target), 'touch')
      if (!pieceAt(target)) moveOn()
    },
    // After the click, since the panel may shift as the guide goes.
    onClick: ({ target }) => closest(target, '.panel') && moveOn(),
    onFocus({ target }) {
      if (!target.matches(':focus-visible')) return
      pointAt(pieceAt(target), 'keyboard')
      if (!closest(target, '.board, [data-guide]')) moveOn()
    },
  }
}
