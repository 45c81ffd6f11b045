// How a game is won and drawn.
import { COUNTS } from '../variants/counting-facts'
import { endingFacts } from '../variants/ending-facts'
import { BLACK_BONUS } from '../variants/goal-facts'
import {
  alike,
  countAtStart,
  promotionsOf,
  pseudoRoyalsOf,
  rolesWhere,
  rolesWith,
} from '../variants/kinds'
import { squaresIn } from '../variants/squares-in'
import { colourOf } from '../vocabulary/equipment'
import { COLOURS, type Role } from '../vocabulary/types'
import { forSide, type Value, type Variant } from '../vocabulary/variant'
import {
  a,
  anyOf,
  bySide,
  capitalised,
  counted,
  listed,
  regionWords,
  sideName,
  type Said,
} from './phrases'

const VERBS: Readonly<Record<Value, string>> = { loss: 'loses', draw: 'draws', win: 'wins' }

/** Says what it is given only if the ending belongs in the list that is being made. */
type Only = (value: Value, said: Said) => Said

/** What comes of the draws that a tie-break decides, which options/tie-breaks.ts lists. */
function tieWords(variant: Variant): string {
  const { tieBreak } = variant
  if (!tieBreak) return 'the game is drawn'
  if (tieBreak === 'points') return 'points decide the game'
  const winner = tieBreak === 'pieces' ? 'the side with more pieces' : sideName(variant, tieBreak)
  return `the game is won by ${winner}`
}

function mateWords(variant: Variant, only: Only): Said {
  const { checkmate, mate, stalemate, pass = false } = variant
  const royals = COLOURS.flatMap((colour) => rolesWith(variant, 'royal', colour))
  const hasCheck = royals.length + pseudoRoyalsOf(variant).length > 0
  const stuck = `has no legal move${hasCheck ? ', and is not in check,' : ''}`
  const who = stalemate === 'fewer-pieces-win' ? 'fewer' : 'more'
  const stalemated =
    stalemate === 'fewer-pieces-win' || stalemate === 'more-pieces-win'
      ? only(
          'win',
          `A side that ${stuck} wins if it has ${who} pieces, draws if it has as many, and otherwise loses.`,
        )
      : only(
          stalemate,
          stalemate === 'draw' && variant.tieBreak
            ? `If a side ${stuck.replace(/,?$/, ',')} ${tieWords(variant)}.`
            : `A side that ${stuck} ${VERBS[stalemate]}.`,
        )
  return [
    hasCheck && only(checkmate, `A side that is checkmated ${VERBS[checkmate]}.`),
    mate && [
      mate.notBy.length > 0 &&
        only('loss', `A side that mates with ${anyOf(mate.notBy)} alone loses.`),
      only(
        'draw',
        mate.needs.length > 0
          ? `A mate is a draw unless the series of checks that ends in it has one by ${anyOf(mate.needs)}.`
          : 'Any other mate is a draw.',
      ),
    ],
    bySide(variant, (colour) => !forSide(pass, colour) && stalemated),
  ]
}

/** Nobody gets more, so every piece of the kind is royal. */
const ALWAYS_ROYAL = 32

/** Pieces that are royal while their side has at most `most` of their kind. */
function lastRoyalWords(variant: Variant, kinds: readonly Role[] | 'all', most: number): Said {
  const names = kinds === 'all' ? ['piece'] : kinds
  const roles = Object.keys(variant.pieces)
  const canSpare = (role: Role): boolean =>
    alike(variant, role).length > 1 ||
    COLOURS.some(
      (colour) =>
        countAtStart(variant, role, colour) > most ||
        roles.some((other) => promotionsOf(variant, other, colour).includes(role)),
    )
  const royal = 'royal: it may not be left attacked, and can be checkmated.'
  return names.map((name) => {
    const blast = variant.blast && !variant.pieces[name]?.blastProof
    if (most > ALWAYS_ROYAL) return `Every ${name} is ${royal}`
    if (most > 1) return `Once a side is down to ${counted(most, name)}, each is ${royal}`
    const hasSpares = kinds === 'all' || canSpare(name)
    return [
      hasSpares
        ? `A side's last ${name} is ${royal} While it has another, either can be captured.`
        : `The ${name} is ${royal}`,
      blast && `Blowing up the other side's ${hasSpares ? 'last ' : ''}${name} wins.`,
    ]
  })
}

function extinctionWords(variant: Variant, only: Only): Said {
  const { extinction } = variant
  if (!extinction) return []
  const { kinds, value = 'loss', left = 0, othersKeep, answerable, royal } = extinction
  const kind = kinds === 'all' ? 'piece' : listed(kinds, 'or')
  const ofAny = kinds !== 'all' && kinds.length > 1 ? ', counting each kind by itself,' : ''
  if (royal === 'together')
    return only(
      'loss',
      `A side is in check only when every ${kind} that it has is attacked at once, and it may not lose the last.`,
    )
  if (royal) return only('loss', lastRoyalWords(variant, kinds, left + 1))
  const few = left === 0 ? `has no ${kind} left` : `is down to ${counted(left, kind)}`
  return only(value, [
    `A side that ${few}${ofAny} ${VERBS[value]}${othersKeep ? `, if the other has at least ${othersKeep}` : ''}.`,
    answerable && 'It first has one move in which to do the same to the other side.',
  ])
}

function flagWords(variant: Variant): Said {
  const { flag } = variant
  if (!flag) return []
  const { squares, piece = 'any', count = 1 } = flag
  return [
    bySide(variant, (colour) => {
      const bearer = forSide(piece, colour).replace(/^any$/, 'piece')
      return (
        squaresIn(squares, colour, variant).length > 0 &&
        `A side wins by getting ${count > 1 ? counted(count, bearer) : a(bearer)} to ${regionWords(variant, squares, colour)}.`
      )
    }),
    flag.orBlocked && 'Fewer will do, once every place of the goal is taken.',
    flag.safe && 'That wins at once only where it is not attacked.',
    flag.reply &&
      'The other side first has one more move, to stop it or to draw by getting there too.',
  ]
}

function castlingWinWords(variant: Variant): Said {
  const { wins = '' } = variant.castling || {}
  return bySide(variant, (colour) => {
    const wings = [...wins]
      .filter((letter) => colourOf(letter) === colour)
      .map((letter) => (/k/i.test(letter) ? 'kingside' : 'queenside'))
    return (
      wings.length > 0 &&
      `Castling ${listed(wings.sort(), 'or')} wins, and a side that has lost the right to do so loses.`
    )
  })
}

function repetitionWords(variant: Variant, only: Only): Said {
  const { repetition, repetitions, chase } = variant
  const when = `When a position has come up ${repetitions} times`
  const [white, black] = [forSide(repetition, 'white'), forSide(repetition, 'black')]
  const isOneSided = white !== black && ![white, black].includes('draw')
  const byWorth = Object.entries(chase || {}).sort(([, one], [, other]) => other - one)
  const free = byWorth.flatMap(([role, worth]) => (worth === 0 ? role : []))
  const ranked = byWorth.flatMap(([role, worth]) => (worth > 0 ? `${role} ${worth}` : []))
  return [
    repetitions > 0 &&
      (isOneSided
        ? only('loss', `${when}, ${sideName(variant, 'white')} ${VERBS[white]}.`)
        : bySide(variant, (colour) => {
            const value = forSide(repetition, colour)
            const end = value === 'draw' ? tieWords(variant) : `the side to move ${VERBS[value]}`
            return only(value, `${when}, ${end}.`)
          })),
    only('loss', [
      variant.perpetualCheckLoses &&
        'A side that repeats a position by checking with every move loses.',
      chase && [
        `A side that repeats a position by chasing one piece with every move loses. To chase is to attack a piece that is undefended, or is worth more (${ranked.join(', ')}).`,
        free.length > 0 && `It is no chase when ${anyOf(free)} attacks.`,
      ],
      variant.toAndFroLoses &&
        'A side that moves one piece to and fro a fifth time loses, unless that piece is confined to its own ground.',
    ]),
  ]
}

function countingWords(variant: Variant): Said {
  if (!variant.counting) return []
  const { boardMoves, boardMost, waitsForPawns, startsAtPieces, steps } = COUNTS[variant.counting]
  const limits = steps.flatMap(([betza, atLeast, moves]) => {
    const [role] = rolesWhere(variant, (piece) => piece.moves === betza && !piece.royal)
    if (atLeast === 0) return `${moves} otherwise`
    return role ? `${moves} against ${atLeast > 1 ? counted(atLeast, role) : a(role)}` : []
  })
  const start = waitsForPawns
    ? 'Once no pawn is left'
    : `Once a side has no more than ${boardMost} pieces`
  return [
    boardMoves > 0 &&
      `${start}, a count begins: the game is drawn unless mate comes in ${boardMoves} moves.`,
    `Once a side has a bare king and no pawn is left, it must be mated before a count runs out: ${listed(limits)}. The lowest that applies is the limit.`,
    startsAtPieces && 'That count starts from the number of pieces on the board.',
  ]
}

function tieBreakWords(variant: Variant): Said {
  const { tieBreak } = variant
  if (tieBreak === 'pieces') return 'Where the sides have as many pieces, the game is drawn.'
  return (
    tieBreak === 'points' &&
    `When points decide, the side whose pieces are worth more wins. ${sideName(variant, 'black')} gets ${BLACK_BONUS} extra, for moving second.`
  )
}

const byValue = (variant: Variant, only: Only): Said => [
  mateWords(variant, only),
  extinctionWords(variant, only),
  only('win', [
    variant.checks &&
      (variant.checks === 1 ? 'The first check wins.' : `Giving ${variant.checks} checks wins.`),
    flagWords(variant),
    castlingWinWords(variant),
  ]),
  repetitionWords(variant, only),
]

export const winningWords = (variant: Variant): Said =>
  byValue(variant, (value, said) => value !== 'draw' && said)

export function drawingWords(variant: Variant): Said {
  const { moveLimit, pass = false } = variant
  const resetting = new Set(COLOURS.flatMap((colour) => rolesWith(variant, 'resetsCount', colour)))
  const without = ['no capture', ...[...resetting].map((role) => `no ${role} move`)]
  const tie = capitalised(tieWords(variant))
  return [
    byValue(variant, (value, said) => value === 'draw' && said),
    moveLimit > 0 && `${tie} after ${moveLimit} moves each with ${listed(without)}.`,
    countingWords(variant),
    variant.bikjang && `${tie} after a pass in bikjang.`,
    COLOURS.every((colour) => forSide(pass, colour)) && `${tie} after two passes in a row.`,
    endingFacts(variant).some(({ attr }) => attr === 'bareRoyalsDraw') &&
      `${tie} when too few pieces are left for either side to ${variant.tieBreak ? 'mate' : 'win'}.`,
    tieBreakWords(variant),
  ]
}
