import {
  startChess,
  type Game,
  type PackInfo,
  type StartOptions,
  type VariantInfo,
} from '@paratype/chess'

/** The rules of a game, as a save or a host gives them. */
export interface ChosenRules {
  /** Left out for chess, and for a variant that a pack declares. */
  readonly variant?: string | undefined
  readonly presets: readonly string[]
  /** Whole packs, so that a game outlives their removal. */
  readonly packs: readonly unknown[]
}

interface Start {
  readonly startFen: string
  readonly startNumber?: number | undefined
}

/** Rules whose code is loaded and whose packs have been checked. A game starts from no others. */
export interface ReadyRules {
  readonly chosen: ChosenRules
  /** Of `chosen.variant`. */
  readonly variant: VariantInfo | null
  /** The presets and packs, after any pack that is the variant. */
  readonly infos: readonly PackInfo[]
  /** How many numbered starts there are, which is 0 for most rules. */
  readonly startCount: number
  /** The number of a start, if the rules have many: the one that was chosen, or else the seed's. */
  startNumber(seed: string, chosen?: number): number | undefined
  start(options: StartOptions): Game
  /** Whether a game began from a position that these rules would not have given it. */
  isSetUp(start: Start): boolean
}

/** Written out, since loading a second position would delay the first board. */
const USUAL_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'

export const STANDARD_RULES: ReadyRules = {
  chosen: { presets: [], packs: [] },
  variant: null,
  infos: [],
  startCount: 0,
  startNumber: () => undefined,
  start: startChess,
  isSetUp: ({ startFen }) => startFen !== USUAL_FEN,
}
