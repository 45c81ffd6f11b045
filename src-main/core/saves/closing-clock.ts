import * as z from 'zod/mini'
import { saveSchema, type Save } from './save-format'

/** What a clock read as its page closed, which is later than the last save. */
const closingClockSchema = z.object({
  id: z.string(),
  plies: z.int(),
  left: saveSchema.shape.timeLeft,
  at: z.string(),
})

export type ClosingClock = z.infer<typeof closingClockSchema>

/** A save with the time that was spent between it and the closing of its page. */
export function withClosingClock(save: Save, noted: unknown): Save {
  const clock = closingClockSchema.safeParse(noted).data
  const isLater =
    clock?.id === save.id && clock.plies === save.moves.length && clock.at >= save.updatedAt
  return isLater && save.timeLeft && !save.outcome ? { ...save, timeLeft: clock.left } : save
}
