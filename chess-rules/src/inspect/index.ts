import type { Game } from '../game/game'
import { reportFacts, reportSupport } from './facts'
import { reportMove } from './move'
import { reportNetwork, reportProductions } from './productions'
import { reportTrial } from './trial'
import type {
  FactAddress,
  FactsReport,
  Listed,
  MoveReport,
  NetworkReport,
  ProductionView,
  SupportReport,
  TrialReport,
} from './views'

/** Every answer is plain JSON of bounded size, worked out on a copy of the game. */
export interface Inspection {
  /** What the move that reached `ply` did. `search` narrows the facts that it added and took away. */
  move(ply: number, search?: string): MoveReport
  /** How far any move, in SAN or UCI, gets at `ply`, and the conditions that stop it. */
  trial(ply: number, move: string): TrialReport
  /** The facts about a square and its piece or, for `null`, all of them. */
  facts(ply: number, square: string | null, search?: string): FactsReport
  /** The matches that derive a fact. Their facts have addresses too. */
  support(address: FactAddress): SupportReport
  productions(ply: number, search?: string): Listed<ProductionView>
  /** The Rete nodes of one pack or one production. */
  network(ply: number, scope?: string): NetworkReport
}

export const inspect = (game: Game): Inspection => ({
  move: (ply, search = '') => reportMove(game, ply, search),
  trial: (ply, move) => reportTrial(game, ply, move),
  facts: (ply, square, search = '') => reportFacts(game, ply, square, search),
  support: (address) => reportSupport(game, address),
  productions: (ply, search = '') => reportProductions(game, ply, search),
  network: (ply, scope = '') => reportNetwork(game, ply, scope),
})
