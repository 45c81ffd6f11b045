// Where a whole position comes from: a FEN, or the game on the board.
import { create } from 'zustand'
import type { Mix } from '../../src-main/core/api/rules-view'
import type { GameView } from '../../src-main/core/api/view'
import { useBoard } from '../board/board-store'
import { ask } from '../bridge/core-store'
import { chooseMix, useRules } from '../rules/rules-store'
import { replaceDraft } from './setup-store'
import { useTools } from './tools'

interface Misreading {
  readonly fen: string
  readonly problem: string
  /** Other rules, under which it can be read. */
  readonly suits: Mix | null
}

/** Why the last FEN did not become the position. */
export const useMisreading = create<{ readonly misreading: Misreading | null }>(() => ({
  misreading: null,
}))

export const forgetMisreading = (): void => useMisreading.setState({ misreading: null })

/** Gives whether it could be read. With `under`, those become the rules. */
export async function takeFen(fen: string, under?: Mix): Promise<boolean> {
  const rules = under ?? useRules.getState().choice
  const { answer, refusal } = await ask({ type: 'read-fen', rules, fen })
  const reading = answer ?? { problem: refusal, suits: null }
  if (reading.problem !== undefined) {
    useMisreading.setState({ misreading: { fen, ...reading } })
    return false
  }
  forgetMisreading()
  if (under) chooseMix(under)
  replaceDraft(reading.arrangement)
  useTools.setState({ lifted: null })
  return true
}

/** With its rules, and seen from the same side. */
export async function takePositionOf({ variant, rules, fen }: GameView): Promise<void> {
  const { catalogue } = useRules.getState()
  if (!catalogue) return
  const installed = [...catalogue.cards, ...catalogue.variants.filter(({ key }) => key !== null)]
  const missing = rules.filter(({ id }) => !installed.some((card) => card.id === id))
  if (missing.length > 0) {
    const names = missing.map(({ name }) => name).join(', ')
    const problem = `The game on the board has rules that are not installed here: ${names}. Import their pack on the Rules screen, and then try again.`
    return useMisreading.setState({ misreading: { fen, problem, suits: null } })
  }
  chooseMix({ variant: variant?.id, presets: [], packs: rules.map(({ id }) => id) })
  if (await takeFen(fen)) useTools.setState({ bottom: useBoard.getState().bottom })
}
