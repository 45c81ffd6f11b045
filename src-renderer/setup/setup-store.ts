import type { Arrangement } from '@paratype/chess'
import { useEffect } from 'react'
import { create } from 'zustand'
import type { RulesChoice } from '../../src-main/core/api/schemas'
import type { ReviewedPosition } from '../../src-main/core/api/setup-requests'
import { ask } from '../bridge/core-store'
import { variantOf } from '../rules/mix-edits'
import { chooseStart, useRules } from '../rules/rules-store'

const MOST_UNDONE = 200

/** `null` is the rules' own start, which follows them as they change. */
type Draft = Arrangement | null

interface SetupState {
  /** For each variant, the draft and those before it, the latest last. The rules are the next game's. */
  readonly drafts: Readonly<Record<string, readonly Draft[]>>
  /** The last to arrive. While a player edits, it is a moment behind. */
  readonly review: ReviewedPosition | null
  /** The variant that it is of. */
  readonly reviewed: string | null
  /** Why the rules could not be asked, such as that they do not go together. */
  readonly refusal: string | null
}

export const useSetup = create<SetupState>(() => ({
  drafts: {},
  review: null,
  reviewed: null,
  refusal: null,
}))

function variantKey({ choice, catalogue } = useRules.getState()): string {
  const variant = catalogue && variantOf(choice, catalogue)
  return variant?.key ?? variant?.id ?? ''
}

const draftsNow = (): readonly Draft[] => useSetup.getState().drafts[variantKey()] ?? []

function keep(drafts: readonly Draft[]): void {
  useSetup.setState((state) => ({ drafts: { ...state.drafts, [variantKey()]: drafts } }))
}

/** In place of the whole position. */
export function replaceDraft(draft: Draft): void {
  const drafts = draftsNow()
  if (draft !== (drafts.at(-1) ?? null)) keep([...drafts, draft].slice(-MOST_UNDONE))
}

/** With `continues`, it is one step for Undo together with the edit before it. */
export function edit(change: (now: Arrangement) => Arrangement, continues = false): void {
  const { review, reviewed } = useSetup.getState()
  const now = draftsNow().at(-1) ?? (reviewed === variantKey() ? review?.arrangement : null)
  const next = now && change(now)
  if (!next || next === now) return
  if (continues) keep(draftsNow().with(-1, next))
  else replaceDraft(next)
}

export const undoEdit = (): void => keep(draftsNow().slice(0, -1))

interface Question {
  readonly rules: RulesChoice
  readonly draft: Draft
}

const questionNow = (): Question => ({
  rules: useRules.getState().choice,
  draft: draftsNow().at(-1) ?? null,
})

let answered: Question | null = null
let asking: Promise<void> | null = null

/** One request at a time, so that a quick hand builds no backlog. */
async function askUntilAnswered(): Promise<void> {
  for (;;) {
    const [{ rules, draft }, reviewed] = [questionNow(), variantKey()]
    if (answered?.rules === rules && answered.draft === draft) return
    // In a browser the core shares the page's thread, and the edit should be drawn first.
    await new Promise((drawn) => setTimeout(drawn))
    const arrangement = draft ?? undefined
    const { answer: review, refusal } = await ask({ type: 'review-position', rules, arrangement })
    answered = { rules, draft }
    if (rules !== useRules.getState().choice) continue
    useSetup.setState(review ? { review, reviewed, refusal } : { refusal })
    // The start that was drawn must stay the one that is shown.
    if (review?.startNumber !== undefined && rules.startNumber === undefined)
      chooseStart(review.startNumber)
  }
}

const refresh = (): Promise<void> => (asking ??= askUntilAnswered().finally(() => (asking = null)))

export const isPlayable = ({ flaws, outcome }: ReviewedPosition): boolean =>
  flaws.length === 0 && outcome === null

/** The draft, once the rules have seen its last edit, or `null` unless it can be played. Their own start needs no FEN. */
export async function playableDraft(): Promise<{ readonly fen?: string } | null> {
  await refresh()
  const { review, refusal } = useSetup.getState()
  if (!review || refusal || !isPlayable(review)) return null
  return questionNow().draft ? { fen: review.fen } : {}
}

/** Whether anything has been set up for the next game's variant. */
export function useHasDraft(): boolean {
  const key = useRules(variantKey)
  return useSetup(({ drafts }) => Boolean(drafts[key]?.at(-1)))
}

export interface ShownPosition {
  readonly arrangement: Arrangement
  readonly review: ReviewedPosition
  readonly canUndo: boolean
}

/** The draft for the next game's rules, which is reviewed for as long as it is shown. */
export function useShownPosition(): ShownPosition | null {
  const rules = useRules()
  const { drafts: all, review, reviewed } = useSetup()
  const key = variantKey(rules)
  const drafts = all[key] ?? []
  const draft = drafts.at(-1) ?? null
  useEffect(() => {
    if (rules.catalogue) void refresh()
  }, [rules.catalogue, rules.choice, draft])
  if (!review) return null
  // Until the new variant's board is in, the old one stays, and takes no edits.
  const arrangement = (reviewed === key && draft) || review.arrangement
  return { arrangement, review, canUndo: drafts.length > 0 }
}
