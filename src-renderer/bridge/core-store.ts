import { create } from 'zustand'
import type { Bridge } from '../../src-main/core/api/bridge'
import type { Intent } from '../../src-main/core/api/intents'
import type { Answered, Request } from '../../src-main/core/api/requests'
import type { AppView } from '../../src-main/core/api/view'

declare global {
  interface Window {
    readonly paratype: Bridge
  }
}

interface CoreState {
  readonly view: AppView | null
  /** When the view arrived, by `performance.now()`. Clocks count down from there. */
  readonly viewedAt: number
  /** Why the last intent changed nothing. */
  readonly refusal: string | null
  /** This player has made a move since the page was loaded. */
  readonly hasMoved: boolean
}

/** The core's latest view. Only this file writes to it. */
export const useCore = create<CoreState>(() => ({
  view: null,
  viewedAt: 0,
  refusal: null,
  hasMoved: false,
}))

/** Resolves once the core has given a view, and never rejects. */
export async function connectToCore(): Promise<void> {
  window.paratype.onView(showView)
  await window.paratype.currentView().then(showView, showFailure)
}

/** Resolves when the answer is in the store, and never rejects. */
export async function send(intent: Intent): Promise<void> {
  useCore.setState({ refusal: await attempt(intent) })
}

/** Like `send`, but the refusal is the caller's to show. */
export function attempt(intent: Intent): Promise<string | null> {
  return window.paratype.send(intent).then(({ view, refusal }) => {
    showView(view)
    if (intent.type === 'move' && refusal === null) useCore.setState({ hasMoved: true })
    return refusal
  }, describeFailure)
}

/** In a room, views also come with each try to reconnect. Those must not interrupt the player. */
export function onPositionChange(listener: () => void): void {
  const positionOf = ({ view }: CoreState): string => {
    const { id, plies, outcome, legalMoves } = view?.game ?? {}
    return JSON.stringify([id, plies, outcome, legalMoves?.length])
  }
  useCore.subscribe((core, before) => {
    if (core.view !== before.view && positionOf(core) !== positionOf(before)) listener()
  })
}

/** Never rejects. The refusal is the caller's to show, next to what was asked. */
export function ask<Asked extends Request>(request: Asked): Promise<Answered<Asked['type']>> {
  return window.paratype
    .ask(request)
    .catch((failure: unknown) => ({ refusal: describeFailure(failure) }))
}

export function showRefusal(refusal: string): void {
  useCore.setState({ refusal })
}

export function dismissRefusal(): void {
  useCore.setState({ refusal: null })
}

function showView(view: AppView): void {
  const shown = useCore.getState().view
  if (!shown || view.revision > shown.revision)
    useCore.setState({ view, viewedAt: performance.now() })
}

function showFailure(failure: unknown): void {
  useCore.setState({ refusal: describeFailure(failure) })
}

function describeFailure(failure: unknown): string {
  return `The game did not answer. ${String(failure)}`
}
