import type { ChessFact } from '../vocabulary/facts'
import { chess } from './chess'
import { standardFacts } from './standard-facts'

/** The browser build puts the result in this file's place: see build/inline-chess-facts.ts. */
export const chessFacts = (): ChessFact[] => standardFacts(chess)
