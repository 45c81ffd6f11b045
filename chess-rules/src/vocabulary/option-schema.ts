// The attributes that only the options use: what a declaration tells them, and what they derive.
import { kindOnSide, kindOnSquare } from './variant-schema'

const kind = { role: 'string' } as const
const side = { colour: 'string' } as const
const move = { move: 'string' } as const
const sideOnSquare = { colour: 'string', square: 'string' } as const
const gaitOnSquare = { gait: 'string', ...sideOnSquare } as const

/** What the options keep from move to move. */
export const optionState = {
  // For perpetual check: when a position was seen, and when a colour last moved out of no check.
  seenAt: 'number',
  uncheckedAt: 'number',
  // A move of the game. `took` is a role or '', and `checks` is 0 unless its side was in check.
  made: {
    ply: 'number',
    piece: 'id',
    ...kindOnSide,
    becomes: 'string',
    from: 'string',
    to: 'string',
    took: 'string',
    checks: 'number',
  },
  // Beside `asked`: what the move is to promote to, its `+` or `-`, and what is to enter. Each may be ''.
  askedChoice: { becomes: 'string', sign: 'string', gate: 'string' },
  // The ply of the last pass that reset the count of moves.
  freshSince: 'number',
  gateRight: 'string',
  // Both in plies, as a FEN has them.
  countLimit: 'number',
  counted: 'number',
  castledToWin: 'boolean',
  checkedInEarnest: 'boolean',
  chasedSince: 'number',
  shieldsBefore: ['string'],
} as const

const promotion = {
  promotionZone: kindOnSquare,
  mayStay: kindOnSide,
  keepsKind: { route: 'string' },
  barredPromotion: { ...kindOnSide, becomes: 'string' },
  promotionLimit: { becomes: 'string', most: 'number' },
  atLimit: { ...kindOnSide, becomes: 'string', count: 'number' },
  limitless: { role: 'string', becomes: 'string' },
  inPlaceZone: kindOnSquare,
  promotesInPlace: { ...kindOnSide, becomes: 'string', letter: 'string' },
  promotingInPlace: { move: 'string', ...kindOnSide, becomes: 'string', to: 'string' },
  turns: { role: 'string', becomes: 'string', sign: 'string', asPawn: 'boolean' },
  turningZone: sideOnSquare,
  mustTurn: kind,
  turnsOnCapture: kind,
  noDeadEnds: kind,
  deadEnd: kindOnSquare,
  pawnsGoForward: kind,
} as const

const enPassant = {
  takesEnPassant: { gait: 'string' },
  takenEnPassant: kind,
  noEnPassant: sideOnSquare,
  passesTwo: { gait: 'string' },
  doubleStepped: { square: 'string', pawn: 'id', to: 'string' },
} as const

const castling = {
  castles: { colour: 'string', king: 'string', rook: 'string', rank: 'number' },
  castlingHome: { colour: 'string', king: 'string', rook: 'string' },
  castlesOntoRook: { square: 'string' },
  castlingRook: {
    rook: 'id',
    colour: 'string',
    wing: 'string',
    file: 'number',
    standsForWing: 'boolean',
    mayCastle: 'boolean',
  },
  commonCastler: kindOnSide,
  awayFromHome: { piece: 'id' },
  castlesOncePlaced: side,
  castlesOpposite: side,
  castlingWins: { colour: 'string', wing: 'string' },
  rightOnWing: { rook: 'id', colour: 'string', wing: 'string' },
} as const

const movement = {
  region: kindOnSquare,
  // Only for sentences: a side's `palace`, and its own `bank` of the river.
  landmark: { name: 'string', ...sideOnSquare },
  gaitEnd: gaitOnSquare,
  lame: { gait: 'string' },
  lameWalk: {
    dx: 'number',
    dy: 'number',
    from: 'string',
    at: 'string',
    restX: 'number',
    restY: 'number',
    path: ['string'],
  },
  hops: { gait: 'string' },
  hop: {
    track: 'string',
    from: 'string',
    to: 'string',
    path: ['string'],
    route: 'string',
    hurdle: 'string',
  },
  firstOnly: { gait: 'string' },
  firstMovesLostTo: { role: 'string', enemyRole: 'string' },
  mayPass: side,
  passesOnlyStuck: side,
  passer: { piece: 'id', ...kindOnSquare },
  passing: move,
  mustCapture: side,
  restraint: { what: 'string' },
  restrained: { move: 'string', what: 'string' },
  noFleeing: side,
  facingForbidden: { set: 'string' },
  facingEnds: { set: 'string' },
  faceOff: { colour: 'string', there: 'string', path: ['string'] },
} as const

const pockets = {
  pocketRank: { role: 'string', place: 'number' },
  droppable: { ...kindOnSide, becomes: 'string', letter: 'string' },
  dropZone: kindOnSquare,
  notOnFirstRank: kind,
  notInZone: kind,
  noDrop: kindOnSquare,
  landing: { move: 'string', ...kindOnSide, becomes: 'string', to: 'string' },
  mostPerFile: { role: 'string', most: 'number' },
  onFile: { piece: 'id', ...kindOnSide, file: 'number' },
  bothShades: kind,
  mustDrop: kind,
  dropMateLoses: kind,
  pocketsCaptures: side,
  taken: { piece: 'id', colour: 'string' },
  demotesTo: kindOnSide,
  gateRank: { colour: 'string', rank: 'number' },
  gates: side,
  gated: { move: 'string', base: 'string', piece: 'id', ...kindOnSquare },
} as const

const captures = {
  putsPieces: { pack: 'string' },
  putBack: { piece: 'id' },
  sparesOwnKind: kind,
  neverJumpsOwnKind: kind,
  explosive: { leavesWalls: 'boolean' },
  sparedByBlast: kind,
  blastProof: kind,
  wallRole: kind,
  petrifies: kind,
  petrified: { move: 'string', square: 'string' },
} as const

const chase = {
  chaseWorth: { role: 'string', worth: 'number' },
  neverChased: kindOnSquare,
  shield: sideOnSquare,
  newShield: { piece: 'id', ...kindOnSquare },
  pinned: { piece: 'id' },
  newAttack: { piece: 'id', victim: 'id' },
  examined: { square: 'string' },
  cover: {
    piece: 'id',
    ...kindOnSquare,
    path: ['string'],
    blockers: 'number',
    screens: 'number',
  },
  chased: { piece: 'id' },
  chasedThroughout: side,
  grace: { plies: 'number' },
} as const

const endings = {
  moveLimit: { moves: 'number', reason: 'string', without: 'string' },
  goesBack: kindOnSide,
  finalPromotion: kind,
  repetitionLimit: { count: 'number', times: 'string', reason: 'string' },
  warnsOfRepetition: side,
  endingValue: { ending: 'string', colour: 'string', winner: 'string' },
  stalemateByCount: { sign: 'number', who: 'string' },
  perpetualCheckLoses: side,
  checkedThroughout: side,
  toAndFroLoses: side,
  staysHome: kindOnSide,
  cannotMate: kind,
  checksInEarnest: kind,
  checker: kindOnSide,
  vitalGroup: { group: 'string', words: 'string' },
  vital: { group: 'string', role: 'string' },
  survivors: { group: 'string', colour: 'string', standing: 'number', count: 'number' },
  extinction: { left: 'number', othersKeep: 'number', answer: 'number', reason: 'string' },
  pseudoRoyal: kind,
  royalWhile: { most: 'number' },
  royalTogether: side,
  plentiful: kindOnSide,
  crowding: { move: 'string', group: 'string' },
  flagRule: { count: 'number', orBlocked: 'boolean', reply: 'boolean', safe: 'boolean' },
  flagSquare: sideOnSquare,
  flagPiece: kindOnSide,
  flagBearer: { colour: 'string', name: 'string', isKing: 'boolean' },
  onFlag: { piece: 'id', colour: 'string' },
  flagReached: { colour: 'string', present: 'number' },
  flagHeld: side,
  counting: {
    boardMoves: 'number',
    boardMost: 'number',
    waitsForPawns: 'boolean',
    startsAtPieces: 'boolean',
  },
  countStep: { sort: 'string', atLeast: 'number', moves: 'number' },
  countedPawn: kind,
  countFor: { colour: 'string', moves: 'number', own: 'number' },
  countBegins: { limit: 'number', counted: 'number' },
  drawOdds: side,
  tiePoints: { role: 'string', points: 'number' },
  tieBonus: { colour: 'string', points: 'number', unit: 'string' },
  score: { colour: 'string', points: 'number', unit: 'string' },
  bareRoyalsDraw: { commoners: ['string'], isCertain: 'boolean' },
  minorPiecesDraw: { heavy: ['string'] },
  fideMaterial: { heavy: ['string'] },
} as const

const shuffling = {
  shuffleLane: { lane: 'string', divisor: 'number', count: 'number' },
  shuffleOrder: { lane: 'string', digit: 'number', place: 'number', role: 'string' },
  shuffleFrame: { files: 'number', between: 'string', after: 'string' },
  dealt: { lane: 'string', place: 'number', role: 'string' },
  shuffled: { files: 'number', rest: 'number', white: 'string', black: 'string' },
} as const

export const optionAttributes = {
  ...promotion,
  ...enPassant,
  ...castling,
  ...movement,
  ...pockets,
  ...captures,
  ...chase,
  ...endings,
  ...shuffling,
} as const
