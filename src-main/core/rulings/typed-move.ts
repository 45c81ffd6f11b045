import {
  castlingPairs,
  DEFAULT_VARIANT,
  parseMove,
  plainMove,
  type Equipment,
  type Game,
} from '@paratype/chess'
import type { TypedMove } from '../api/ruling-requests'

/** A first letter that may be a file, and whether all that follows fits a move from that file. */
function suitsFile(move: string): boolean {
  const [, from = '', rank, sign, to = ''] = /^([a-z])(\d*)([-x]?)([a-z])\d/.exec(move) ?? []
  return Boolean(rank) || (Boolean(sign) && Math.abs(from.charCodeAt(0) - to.charCodeAt(0)) === 1)
}

/** For a text that ends in the sign of a turn or in a gate, which would pass for annotations. */
function signedSpellings(text: string, equipment: Equipment): string[] {
  if (parseMove(text.toLowerCase(), equipment)?.turn) return [text.toLowerCase()]
  const [, move = '', gate, square = ''] = /^(.+)\/([a-z])([a-l]\d+)?[+#]?$/i.exec(text) ?? []
  if (!gate || !equipment.pocketOrder) return []
  return spellingsOf(move, equipment)
    .map((plain) => `${plain}/${gate.toUpperCase()}${square.toLowerCase()}`)
    .filter((gated) => parseMove(gated, equipment))
}

/**
 * What a text may mean, the likeliest first. Nobody should need Shift to move a knight, so a small
 * first letter may be a piece's as well as a file's.
 */
function spellingsOf(text: string, equipment: Equipment): string[] {
  // The move list writes a strike with a word.
  const word = text.replace(/\s/g, '').replace(/hits/i, (hits) => (hits === 'HITS' ? 'X' : 'x'))
  const signed = signedSpellings(word, equipment)
  if (signed.length > 0) return signed
  const plain = plainMove(word, equipment)
  const isMove = (move: string): boolean => parseMove(move, equipment) !== null
  const move = isMove(plain) || /[a-z]/.test(plain) ? plain : plain.toLowerCase()
  const ofPiece = move.replace(/^\+?./, (letter) => letter.toUpperCase())
  if (ofPiece === move || !isMove(ofPiece)) return isMove(move) ? [move] : []
  // Nobody writes a pawn's step as bb4.
  if (!isMove(move) || /^([a-z])\1|^.@/.test(move)) return [ofPiece]
  return suitsFile(move) ? [move, ofPiece] : [ofPiece, move]
}

/** For a move whose position has yet to come. */
export function requireMoveText(text: string, equipment: Equipment): void {
  if (spellingsOf(text, equipment).length > 0) return
  throw new Error(`"${text}" is not a move. Write it as e4, Nf3, O-O, e2e4 or N@f3.`)
}

/** `bc4` is the pawn's move or the bishop's, whichever the rules allow. */
export function readTypedMove(game: Game, text: string): TypedMove {
  const judged = (move: string): TypedMove => ({ move, ...game.explain(move) })
  const [wanted] = game.legalMoves()
  // While a square is wanted, its name is enough, and may follow what it is wanted for.
  const square =
    wanted?.isPick &&
    /^[*@\s]*([a-z]\d+)$/.exec(
      text.trim().toLowerCase().replace(`${wanted.role.toLowerCase()} `, ''),
    )
  if (square) {
    const move = `*@${square[1]}`
    if (parseMove(move, game.description())) return judged(move)
    const reason = { rule: 'notation', text: `There is no square ${square[1]}.`, squares: [] }
    return { move, legal: false, reasons: [reason] }
  }
  const readings = spellingsOf(text, game.description()).map((move) =>
    judged(asCastling(game, move)),
  )
  const [first, second] = readings.filter(({ legal }) => legal)
  if (first && second) return settle(game, text, [first, second])
  // A reading that only has to say more, such as which of two pieces, is the one that was meant.
  const unfinished = readings.find(({ reasons }) => reasons[0]?.rule === 'notation')
  const turning = first
    ? text.trim().endsWith('+') && promotingTwin(game, first.move)
    : forcedTurn(game, readings[0]?.move ?? '')
  if (turning) return judged(turning)
  return first ?? unfinished ?? readings[0] ?? judged(text.trim())
}

/** A king that is sent onto its rook castles, however the rules spell that. */
function asCastling(game: Game, move: string): string {
  const pair = castlingPairs(game).find(({ king, rook }) => move === king + rook)
  return pair?.to ? pair.king + pair.to : move
}

/** A piece that has to turn over does so without being told. */
const forcedTurn = (game: Game, squares: string): string | undefined =>
  game.legalMoves().find(({ uci }) => uci === `${squares}+` || uci === `${squares}-`)?.uci

/** Shogi players write a promotion as Bxh8+, so a plus that marks no check is one. */
function promotingTwin(game: Game, move: string): string | undefined {
  const twins = game.legalMoves().filter(({ uci }) => uci.endsWith('+'))
  if (twins.length === 0) return undefined
  const { uci, san } = game.at(game.history().length).play(move)
  return /[+#]$/.test(san) ? undefined : twins.find((twin) => twin.uci === `${uci}+`)?.uci
}

/** Of two legal readings, one that was typed just as SAN or UCI spells it is no matter of doubt. */
function settle(game: Game, text: string, readings: readonly [TypedMove, TypedMove]): TypedMove {
  const played = readings.map(({ move }) => game.at(game.history().length).play(move))
  const typed = plainMove(text.replace(/\s/g, ''), game.description())
  const bare = (move: string): string => move.replace(/[-=+#]/g, '').replace(/\D$/, '')
  const exact = played.findIndex(
    ({ san, uci }) => bare(san) === bare(typed) || bare(uci) === bare(typed).replace('x', ''),
  )
  const meant = readings[played[0]?.uci === played[1]?.uci ? 0 : exact]
  if (meant) return meant
  // In chess only b is in doubt, and bc4 is by custom the pawn's.
  const ofFile = readings.find(({ move }) => /^[a-z]/.test(move))
  if (ofFile && game.description().variant.id === DEFAULT_VARIANT) return ofFile
  const doubt = `"${text.trim()}" is ambiguous: it could be ${played.map(({ san }) => san).join(' or ')}.`
  return { move: typed, legal: false, reasons: [{ rule: 'notation', text: doubt, squares: [] }] }
}
