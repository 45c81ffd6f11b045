import { colourFormat, equipmentOf, piecesOfFen, presets } from '@paratype/chess'
import * as z from 'zod/mini'
import type { GameSummary } from '../api/library-view'
import { saveSchema, type Save } from './save-format'
import { sharingSchema } from './seat-record'

const name = z.nullable(z.string())

/** What the library keeps of a game. It needs no replay. */
export const digestSchema = z.object({
  id: z.string(),
  name,
  players: z.object({ white: name, black: name }),
  updatedAt: z.string(),
  isCopy: z.optional(z.boolean()),
  ruleNames: z.array(z.string()),
  plyCount: z.number(),
  /** In SAN. */
  firstMoves: z.array(z.string()),
  outcome: saveSchema.shape.outcome,
  finalFen: z.string(),
  /** Only if the game has been in a room. */
  room: z.optional(
    z.object({
      ...sharingSchema.shape,
      seat: z.optional(colourFormat),
      state: z.enum(['inviting', 'open', 'closed']),
    }),
  ),
})

export type GameDigest = z.infer<typeof digestSchema>

const SHOWN_PLIES = 8
const namedSchema = z.object({ name: z.string() })

export function digestOf(save: Save): GameDigest {
  const { room, sharing, seat } = save
  const state = room ? (room.theirKey === null ? 'inviting' : 'open') : 'closed'
  return {
    id: save.id,
    name: save.name ?? null,
    players: { white: save.players.white, black: save.players.black },
    updatedAt: save.updatedAt,
    ...(save.copyOf && { isCopy: true }),
    ruleNames: [
      ...save.presets.map((id) => presets.find((preset) => preset.id === id)?.name ?? id),
      ...save.packs.map((pack) => namedSchema.safeParse(pack).data?.name ?? 'An unnamed pack'),
    ],
    plyCount: save.moves.length,
    firstMoves: save.moves.slice(0, SHOWN_PLIES).map(({ san }) => san),
    outcome: save.outcome,
    finalFen: save.finalFen,
    ...(sharing && { room: { ...sharing, seat, state } }),
  }
}

export const summarise = ({ finalFen, ...digest }: GameDigest): GameSummary => ({
  ...digest,
  equipment: equipmentOf(),
  pieces: piecesOfFen(finalFen),
})
