import type { Game } from '../game/game'
import { parseState } from '../notation/fen'

/** The castling letters of a FEN, each once. */
export const rightsIn = (fen: string): string => [...new Set(parseState(fen).castling)].join('')

/** Says so if a game that started from a FEN has fewer castling rights than the FEN claims. */
export function castlingNotices(fen: string | undefined, { startFen }: Game): string[] {
  if (fen === undefined) return []
  const [claimed, kept] = [rightsIn(fen), rightsIn(startFen)]
  if (kept.length >= claimed.length) return []
  return [
    `The FEN gives the castling rights ${claimed}, but these rules and this position allow ` +
      `${kept ? `only ${kept}` : 'none'}. The rest were dropped.`,
  ]
}
