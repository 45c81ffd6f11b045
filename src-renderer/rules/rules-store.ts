import { create } from 'zustand'
import type { Catalogue, Mix, StartPreview, VariantCard } from '../../src-main/core/api/rules-view'
import type { RulesChoice, RulesDraft } from '../../src-main/core/api/schemas'
import { ask, useCore } from '../bridge/core-store'
import { hasJustBegun } from '../bridge/room-phase'
import { sendAndShowGame, showScreen } from '../bridge/screen-store'
import { useTimeControl } from '../clocks/time-control-store'
import {
  idsIn,
  isSameMix,
  mixOf,
  namesOf,
  objectionOf,
  sideEffectOf,
  toggled,
  variantOf,
} from './mix-edits'

/** A new mix takes the core a moment to set up, so a run of clicks gets one preview. */
const PREVIEW_DELAY_MS = 250

const RECENT_COUNT = 6

interface RulesState {
  readonly catalogue: Catalogue | null
  /** The rules of the next game. Those of the game on the board never change. */
  readonly choice: RulesChoice
  /** Presets and packs that the variant has switched off. They come back with one that they suit. */
  readonly waiting: readonly string[]
  /** The rules of the last few games that were started here, the latest first. */
  readonly recent: readonly RulesChoice[]
  /** What the last switch did besides what was asked. */
  readonly sideEffect: string | null
  /** Why the choice cannot be played. */
  readonly conflicts: readonly string[]
  /** The rules go together, and `conflicts` says why their start is impossible. */
  readonly hasNoStart: boolean
  readonly preview: StartPreview | null
  /** Whether the preview still shows an earlier choice. */
  readonly isStale: boolean
  readonly isStarting: boolean
  /** The next room has the position that was set up, in place of the rules' own start. */
  readonly hostsPosition: boolean
}

export const useRules = create<RulesState>(() => ({
  catalogue: null,
  choice: { presets: [], packs: [] },
  waiting: [],
  recent: [],
  sideEffect: null,
  conflicts: [],
  hasNoStart: false,
  preview: null,
  isStale: true,
  isStarting: false,
  hostsPosition: false,
}))

useCore.subscribe(({ view }, { view: before }) => {
  if (hasJustBegun(view, before)) useRules.setState({ hostsPosition: false })
})

export function showLobby(hostsPosition: boolean): void {
  useRules.setState({ hostsPosition })
  showScreen('lobby')
}

let previewTimer: ReturnType<typeof setTimeout> | undefined
/** The game whose rules the choice began from. */
let basis: string | undefined
/** The draft that a reload would bring back, as JSON. */
let keptDraft = ''

/** Keeps the player's choice, less any pack that has gone. What `alongWith` changes is drawn with it. */
export async function loadCatalogue(alongWith?: () => void): Promise<void> {
  // At once if it can be, so that a switch flipped while the catalogue reloads is not undone.
  followNewGame()
  const { answer: catalogue, refusal } = await ask({ type: 'catalogue' })
  alongWith?.()
  if (!catalogue) return useRules.setState({ conflicts: [refusal] })
  const isFirst = useRules.getState().catalogue === null
  useRules.setState({ catalogue, ...(isFirst && { recent: catalogue.draft?.recent ?? [] }) })
  followNewGame()
  const { choice, waiting, sideEffect } = useRules.getState()
  chooseMix({ ...choice, presets: [...choice.presets, ...waiting] }, sideEffect)
}

/** Once another game is on the board, the choice starts again from its rules. */
function followNewGame(): void {
  const game = useCore.getState().view?.game
  const { catalogue } = useRules.getState()
  if (!game || !catalogue) return
  const ids = game.rules.map(({ id }) => id)
  // The id alone does not tell games apart: one under other rules takes over the id of a blank
  // game.
  const name = [game.id, game.variant?.id, ...ids].join()
  if (name === basis) return
  const draft = basis === undefined && catalogue.draft?.basis === name ? catalogue.draft : null
  basis = name
  const { choice, waiting }: Arrangement = draft ?? {
    choice: { variant: game.variant?.id, presets: [], packs: ids },
    waiting: [],
  }
  const variant = variantOf(choice, catalogue)
  const wanted = [...idsIn(choice), ...waiting]
  show(arranged(variant, wanted, choice.startNumber, catalogue))
  keptDraft = JSON.stringify(currentDraft())
}

type Arrangement = Pick<RulesState, 'choice' | 'waiting'>

function arranged(
  variant: VariantCard,
  ids: readonly string[],
  startNumber: number | undefined,
  catalogue: Catalogue,
): Arrangement {
  return {
    choice: { ...mixOf(variant, ids, catalogue), startNumber },
    waiting: [...new Set(ids)].filter((id) => objectionOf(variant, id)),
  }
}

/** In place of the whole choice. */
export function chooseMix(mix: RulesChoice, sideEffect: string | null = null): void {
  const { catalogue } = useRules.getState()
  if (!catalogue) return
  choose(arranged(variantOf(mix, catalogue), idsIn(mix), mix.startNumber, catalogue), sideEffect)
}

export function chooseVariant(variant: VariantCard): void {
  const { catalogue, choice, waiting } = useRules.getState()
  if (!catalogue) return
  // One variant's number means nothing to another.
  const next = arranged(variant, [...idsIn(choice), ...waiting], undefined, catalogue)
  const back = namesOf(
    waiting.filter((id) => !next.waiting.includes(id)),
    catalogue,
  ).join(', ')
  choose(next, back ? `Switched on again: ${back}.` : null)
}

/** Switches on some packs. The variant changes if one of them is a variant, or needs another. */
export function addMix(added: Mix): void {
  const { catalogue, choice, waiting } = useRules.getState()
  if (!catalogue) return
  const ids = idsIn(added)
  const declared = variantOf(added, catalogue)
  const present = declared.key === null ? variantOf(choice, catalogue) : declared
  const objection = (variant: VariantCard): string | undefined =>
    ids.map((id) => objectionOf(variant, id)).find(Boolean)
  const variant = [present, ...catalogue.variants].find((one) => !objection(one)) ?? present
  const startNumber = variant === variantOf(choice, catalogue) ? choice.startNumber : undefined
  choose(
    arranged(variant, [...idsIn(choice), ...waiting, ...ids], startNumber, catalogue),
    variant === present ? null : `${objection(present)} The variant is now ${variant.name}.`,
  )
}

export function toggleRule(id: string): void {
  const { catalogue, choice, waiting } = useRules.getState()
  if (!catalogue) return
  const mix = toggled(choice, id, catalogue)
  choose({ choice: { ...choice, ...mix }, waiting }, sideEffectOf(id, choice, mix, catalogue))
}

export function forgetWaiting(): void {
  useRules.setState({ waiting: [] })
  keepDraft()
}

/** With no number, the core draws one. */
export function chooseStart(startNumber?: number): void {
  const { choice, waiting } = useRules.getState()
  choose({ choice: { ...choice, startNumber }, waiting })
}

/** Hands the choice to a game. The next one draws a start of its own. */
export function takeChoice(): RulesChoice {
  clearTimeout(previewTimer)
  const { choice, recent } = useRules.getState()
  const mix = { ...choice, startNumber: undefined }
  const isStandard = isSameMix(mix, { presets: [], packs: [] })
  const others = recent.filter((earlier) => !isSameMix(earlier, mix))
  useRules.setState({
    choice: mix,
    recent: isStandard ? recent : [mix, ...others].slice(0, RECENT_COUNT),
  })
  keepDraft()
  return choice
}

/** With a `fen`, from that position. */
export async function startChosenGame(fen?: string): Promise<void> {
  useRules.setState({ isStarting: true, hostsPosition: false })
  const { timeControl } = useTimeControl.getState()
  await sendAndShowGame({ type: 'new-game', rules: takeChoice(), fen, timeControl })
  useRules.setState({ isStarting: false })
}

function choose(next: Arrangement, sideEffect: string | null = null): void {
  show(next, sideEffect)
  keepDraft()
}

function currentDraft(): RulesDraft {
  const { choice, waiting, recent } = useRules.getState()
  return { basis: basis ?? '', choice, waiting, recent }
}

/** If storage fails, the choice still holds until the page closes, and the game's save says why. */
function keepDraft(): void {
  const draft = currentDraft()
  if (JSON.stringify(draft) === keptDraft) return
  keptDraft = JSON.stringify(draft)
  void ask({ type: 'keep-draft', draft })
}

function show({ choice, waiting }: Arrangement, sideEffect: string | null = null): void {
  clearTimeout(previewTimer)
  const { catalogue, choice: before, preview } = useRules.getState()
  const isSameVariant = catalogue && variantOf(before, catalogue) === variantOf(choice, catalogue)
  useRules.setState({
    choice,
    waiting,
    sideEffect,
    isStale: true,
    preview: isSameVariant ? preview : null,
  })
  void ask({ type: 'conflicts', rules: choice }).then(({ answer, refusal }) => {
    if (!isCurrent(choice)) return
    const conflicts = answer ?? [refusal]
    useRules.setState({ conflicts, hasNoStart: false })
    if (conflicts.length > 0) return
    previewTimer = setTimeout(() => void loadPreview(choice), PREVIEW_DELAY_MS)
  })
}

async function loadPreview(choice: RulesChoice): Promise<void> {
  const { answer: preview, refusal } = await ask({ type: 'preview', rules: choice })
  if (!isCurrent(choice)) return
  if (!preview) return useRules.setState({ conflicts: [refusal], hasNoStart: true })
  // The game must start from the position that was shown.
  const startNumber = preview.numbered?.number
  useRules.setState({ preview, isStale: false, choice: { ...choice, startNumber } })
}

function isCurrent(choice: RulesChoice): boolean {
  return useRules.getState().choice === choice
}
