// How a game ends, as a declaration has it.
import { COLOURS } from '../../vocabulary/types'
import type {
  Declaration,
  ExtinctionDeclaration,
  FlagDeclaration,
  Value,
} from '../../vocabulary/variant'
import type { RolesOf } from './pieces'
import { bySide, isEmpty, regionOf } from './regions'
import { ANY_TYPE, refuse, type Settings } from './settings'

function extinctionOf(settings: Settings, rolesOf: RolesOf): ExtinctionDeclaration | false {
  const {
    on,
    letters,
    extinctionValue: value,
    extinctionPieceCount: left,
    extinctionOpponentPieceCount: othersKeep,
  } = settings
  const royal = on.has('extinctionPseudoRoyal') && (on.has('dupleCheck') ? 'together' : true)
  const types = settings.extinctionPieceTypes.filter(
    (type) => !royal || (type !== 'king' && (type === ANY_TYPE || letters[type])),
  )
  if (types.length === 0 || (value === 'none' && !royal)) return false
  if (types.some((type) => type !== ANY_TYPE && !letters[type]))
    refuse(
      'extinctionPieceTypes',
      'extinctionPieceTypes, as it is inherited, has a piece that this game does not',
    )
  return {
    kinds: types.includes(ANY_TYPE) ? 'all' : rolesOf(types),
    ...(value !== 'none' && value !== 'loss' && { value }),
    ...(left > 0 && { left }),
    ...(othersKeep > 0 && { othersKeep }),
    ...(on.has('extinctionClaim') && { answerable: true }),
    ...(royal && { royal }),
  }
}

function flagOf(settings: Settings, rolesOf: RolesOf): FlagDeclaration | false {
  const { on, flagPiece, flagRegion, flagPieceCount: count } = settings
  const [white, black] = COLOURS.map((colour) =>
    flagPiece[colour] === ANY_TYPE ? 'any' : rolesOf([flagPiece[colour]])[0],
  )
  const squares = { white: white ? flagRegion.white : [], black: black ? flagRegion.black : [] }
  if (isEmpty(squares, settings)) return false
  return {
    squares: regionOf(squares, settings),
    piece: bySide((colour) => ({ white, black })[colour] ?? 'any'),
    ...(count > 1 && { count }),
    ...(on.has('flagPieceBlockedWin') && { orBlocked: true }),
    ...(on.has('flagMove') && { reply: true }),
    ...(on.has('flagPieceSafe') && { safe: true }),
  }
}

const OPPOSITE = { win: 'loss', loss: 'win', draw: 'draw' } as const
const BY_COUNT = { win: 'fewer-pieces-win', loss: 'more-pieces-win', draw: 'draw' } as const
const TIE_BREAKS = {
  janggi: 'points',
  unweighted: 'pieces',
  whitedrawodds: 'white',
  blackdrawodds: 'black',
  none: false,
} as const

export const CHASE_WORTHS = {
  rook: 3,
  horse: 2,
  cannon: 2,
  elephant: 1,
  fers: 1,
  soldier: 0,
  king: 0,
}

/** The rules about check do nothing in a game with no true king. */
export function endingsOf(settings: Settings, rolesOf: RolesOf, hasKing: boolean): Declaration {
  const { on, nFoldRule, nFoldValue, stalemateValue, countingRule } = settings
  const repetitions = nFoldRule === 1 ? 2 : nFoldRule
  const isAbsolute = on.has('nFoldValueAbsolute')
  const chase = Object.entries(CHASE_WORTHS).flatMap(([type, worth]) =>
    rolesOf([type]).map((role) => [role, worth] as const),
  )
  return {
    checkmate: settings.checkmateValue,
    mate: hasKing &&
      on.has('shatarMateRule') && {
        notBy: rolesOf(['knight']),
        needs: rolesOf(['knight', 'rook', 'bers']),
      },
    stalemate: on.has('stalematePieceCount') ? BY_COUNT[stalemateValue] : stalemateValue,
    repetition: bySide((colour): Value =>
      isAbsolute && colour === 'black' ? OPPOSITE[nFoldValue] : nFoldValue,
    ),
    repetitions,
    perpetualCheckLoses: hasKing && repetitions > 0 && on.has('perpetualCheckIllegal'),
    chase: settings.chasingRule === 'axf' && repetitions > 0 && Object.fromEntries(chase),
    toAndFroLoses: repetitions > 0 && on.has('moveRepetitionIllegal'),
    moveLimit: settings.nMoveRule,
    counting: countingRule !== 'none' && countingRule,
    extinction: extinctionOf(settings, rolesOf),
    flag: flagOf(settings, rolesOf),
    tieBreak: TIE_BREAKS[settings.materialCounting],
  }
}
