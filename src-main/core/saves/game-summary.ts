import { presets, type GameResult } from '@paratype/chess'
import * as z from 'zod/mini'
import type { Save } from './save-format'

/** Enough to tell saved games apart, with none of them replayed. */
export interface GameSummary {
  readonly id: string
  readonly updatedAt: string
  readonly ruleNames: readonly string[]
  readonly plyCount: number
  /** In SAN. */
  readonly firstMoves: readonly string[]
  readonly outcome: GameResult | null
}

const SHOWN_PLIES = 8
const namedSchema = z.object({ name: z.string() })

export function summarise(save: Save): GameSummary {
  return {
    id: save.id,
    updatedAt: save.updatedAt,
    ruleNames: [
      ...save.presets.map((id) => presets.find((preset) => preset.id === id)?.name ?? id),
      ...save.packs.map((pack) => namedSchema.safeParse(pack).data?.name ?? 'An unnamed pack'),
    ],
    plyCount: save.moves.length,
    firstMoves: save.moves.slice(0, SHOWN_PLIES).map(({ san }) => san),
    outcome: save.outcome,
  }
}
