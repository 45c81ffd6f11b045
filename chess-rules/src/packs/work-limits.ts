import type { ChessSession } from '../vocabulary/session'

/**
 * In the engine's steps, of which a few million take a second. Each is many times what the heaviest
 * mix of presets needs.
 */
export const WORK_LIMITS = {
  /** What is derived once for all games. */
  fixed: 1_200_000,
  tick: 400_000,
  /** All of a pack's examples. */
  examples: 2_000_000,
  /** The random games that try a pack out, which are cut short past it. */
  trial: 2_000_000,
  /** Trying each first move for a win, which stops past it. */
  preview: 1_500_000,
  /** Looking for the reasons behind one ruling, which stops past it. */
  explanation: 400_000,
  /** All the moves of a game that is read from a file or a host: this much, and more for each half-move. */
  replay: 5_000_000,
  replayPerPly: 5_000,
} as const

/** Gives a function that tells whether a session has done less than `steps` of work since now. */
export function workBudget(session: ChessSession, steps: number): () => boolean {
  const ceiling = session.work + steps
  return () => session.work < ceiling
}
