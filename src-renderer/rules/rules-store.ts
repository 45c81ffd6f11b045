import { create } from 'zustand'
import type { Catalogue, Mix, StartPreview } from '../../src-main/core/api/rules-view'
import type { RulesChoice } from '../../src-main/core/api/schemas'
import { ask, useCore } from '../bridge/core-store'
import { sendAndShowGame } from '../bridge/screen-store'
import { useTimeControl } from '../clocks/time-control-store'
import { idsIn, mixOf, toggled } from './mix-edits'

/** A new mix takes the core a moment to set up, so a run of clicks gets one preview. */
const PREVIEW_DELAY_MS = 250

interface RulesState {
  readonly catalogue: Catalogue | null
  /** The rules of the next game. Those of the game on the board never change. */
  readonly choice: RulesChoice
  /** What the last switch did besides what was asked. */
  readonly sideEffect: string | null
  /** Why the choice cannot be played. */
  readonly conflicts: readonly string[]
  readonly preview: StartPreview | null
  /** Whether the preview still shows an earlier choice. */
  readonly isStale: boolean
  readonly isStarting: boolean
}

export const useRules = create<RulesState>(() => ({
  catalogue: null,
  choice: { presets: [], packs: [] },
  sideEffect: null,
  conflicts: [],
  preview: null,
  isStale: true,
  isStarting: false,
}))

let previewTimer: ReturnType<typeof setTimeout> | undefined
/** The game whose rules the choice began from. */
let basis: string | undefined

const offered = (): Catalogue['cards'] => useRules.getState().catalogue?.cards ?? []

/** Keeps the player's choice, less any pack that has gone. */
export async function loadCatalogue(): Promise<void> {
  // At once if it can be, so that a switch flipped while the catalogue reloads is not undone.
  followNewGame()
  const { answer: catalogue, refusal } = await ask({ type: 'catalogue' })
  if (!catalogue) return useRules.setState({ conflicts: [refusal] })
  useRules.setState({ catalogue })
  followNewGame()
  const { choice, sideEffect } = useRules.getState()
  choose({ ...choice, ...mixOf(idsIn(choice), catalogue.cards) }, sideEffect)
}

/** Once another game is on the board, the choice starts again from its rules. */
function followNewGame(): void {
  const game = useCore.getState().view?.game
  if (!game || offered().length === 0) return
  const ids = game.rules.map(({ id }) => id)
  // The id alone does not tell games apart: one under other rules takes over the id of a blank
  // game.
  const name = [game.id, ...ids].join()
  if (name === basis) return
  basis = name
  chooseIds(ids)
}

export function chooseIds(ids: readonly string[], startNumber?: number): void {
  choose({ ...mixOf(ids, offered()), startNumber })
}

export function addIds(ids: readonly string[]): void {
  const { choice } = useRules.getState()
  chooseIds([...idsIn(choice), ...ids], choice.startNumber)
}

export function toggleRule(id: string): void {
  const { choice } = useRules.getState()
  const mix = toggled(choice, id, offered())
  choose({ ...choice, ...mix }, describeSideEffect(id, choice, mix))
}

/** With no number, the core draws one. */
export function chooseStart(startNumber?: number): void {
  choose({ ...useRules.getState().choice, startNumber })
}

export async function chooseSurprise(): Promise<void> {
  const { answer, refusal } = await ask({ type: 'surprise' })
  if (answer) chooseIds(idsIn(answer))
  else useRules.setState({ sideEffect: refusal })
}

/** Hands the choice to a game. The next one draws a start of its own. */
export function takeChoice(): RulesChoice {
  clearTimeout(previewTimer)
  const { choice } = useRules.getState()
  useRules.setState({ choice: { ...choice, startNumber: undefined } })
  return choice
}

export async function startChosenGame(): Promise<void> {
  useRules.setState({ isStarting: true })
  await sendAndShowGame({ type: 'new-game', rules: takeChoice(), ...useTimeControl.getState() })
  useRules.setState({ isStarting: false })
}

function choose(choice: RulesChoice, sideEffect: string | null = null): void {
  clearTimeout(previewTimer)
  useRules.setState({ choice, sideEffect, isStale: true })
  void ask({ type: 'conflicts', rules: choice }).then(({ answer, refusal }) => {
    if (!isCurrent(choice)) return
    const conflicts = answer ?? [refusal]
    useRules.setState({ conflicts })
    if (conflicts.length > 0) return
    previewTimer = setTimeout(() => void loadPreview(choice), PREVIEW_DELAY_MS)
  })
}

async function loadPreview(choice: RulesChoice): Promise<void> {
  const { answer: preview, refusal } = await ask({ type: 'preview', rules: choice })
  if (!isCurrent(choice)) return
  if (!preview) return useRules.setState({ conflicts: [refusal] })
  // The game must start from the position that was shown.
  const startNumber = preview.numbered?.number
  useRules.setState({ preview, isStale: false, choice: { ...choice, startNumber } })
}

function isCurrent(choice: RulesChoice): boolean {
  return useRules.getState().choice === choice
}

function describeSideEffect(toggledId: string, before: Mix, after: Mix): string | null {
  const [was, is] = [idsIn(before), idsIn(after)]
  const changed = offered().filter(({ id }) => was.includes(id) !== is.includes(id))
  const name = changed.find(({ id }) => id === toggledId)?.name
  const others = changed.flatMap((card) => (card.id === toggledId ? [] : card.name)).join(', ')
  if (!others) return null
  return is.includes(toggledId)
    ? `Also switched on, because ${name} needs it: ${others}.`
    : `Also switched off, for want of ${name}: ${others}.`
}
