import type { Schema } from '@paratype/rete'

const journey = {
  route: 'string',
  piece: 'id',
  role: 'string',
  colour: 'string',
  from: 'string',
  to: 'string',
} as const

const choice = {
  move: 'string',
  colour: 'string',
  role: 'string',
  becomes: 'string',
  from: 'string',
  to: 'string',
} as const

const reach = {
  gait: 'string',
  role: 'string',
  colour: 'string',
  from: 'string',
  to: 'string',
  path: ['string'],
  screens: 'number',
  moves: 'boolean',
  captures: 'boolean',
} as const

const lineOfFire = {
  colour: 'string',
  square: 'string',
  attacker: 'id',
  path: ['string'],
  blockers: 'number',
  screens: 'number',
} as const

const mark = {
  square: 'string',
  shape: 'string',
  tone: 'string',
  text: 'string',
  label: 'string',
} as const

const verdict = { winner: 'string', reason: 'string' } as const

/** The entity that holds the facts about the game as a whole. */
export const GAME = 'game'

export const schema = {
  facts: {
    piece: { role: 'string', colour: 'string', square: 'string' },
    castlingRight: 'string',
    turn: 'string',
    ply: 'number',
    halfmoves: 'number',
    enPassant: { square: 'string', pawn: 'id' },
    seen: 'string',
    drawMode: 'string',
    attempt: 'string',
    justMoved: 'string',
    resigned: 'string',
    drawAgreed: 'boolean',
    abandoned: { colour: 'string', winner: 'string' },
    declared: 'string',
    timeLeft: 'number',
    flagRuling: 'string',
    // A move that is being explained. `kind` is move, drop or castling, and a part not said is ''.
    asked: { kind: 'string', role: 'string', from: 'string', to: 'string', wing: 'string' },
    audit: 'boolean',
    showing: 'boolean',
    // What a FEN can hold beyond FIDE's. Only packs give these a meaning.
    pocketed: { role: 'string', colour: 'string' },
    promoted: 'boolean',
    checksGiven: 'number',
  },
  derived: {
    // Geometry
    square: { name: 'string', file: 'number', rank: 'number' },
    shade: { square: 'string', shade: 'string' },
    side: { colour: 'string', enemy: 'string', forward: 'number', homeRank: 'number' },
    ownRank: { colour: 'string', square: 'string', rank: 'number' },
    direction: { set: 'string', dx: 'number', dy: 'number' },
    gait: {
      name: 'string',
      role: 'string',
      directions: 'string',
      min: 'number',
      max: 'number',
      screens: 'number',
      moves: 'boolean',
      captures: 'boolean',
    },
    gaitRank: { gait: 'string', rank: 'number' },
    vector: { dx: 'number', dy: 'number', max: 'number' },
    step: { dx: 'number', dy: 'number', from: 'string', to: 'string' },
    adjacent: { from: 'string', to: 'string' },
    ray: {
      dx: 'number',
      dy: 'number',
      from: 'string',
      to: 'string',
      path: ['string'],
      length: 'number',
      route: 'string',
    },
    obstructed: { route: 'string', dx: 'number', dy: 'number', length: 'number' },
    barrier: { square: 'string' },
    disarmed: { gait: 'string', role: 'string' },
    course: reach,
    line: { ...reach, enemy: 'string', route: 'string' },
    passes: { gait: 'string' },
    promotion: { role: 'string', becomes: 'string', letter: 'string' },
    pieceCode: { role: 'string', colour: 'string', letter: 'string' },
    wing: { name: 'string', sign: 'number', kingFile: 'number', rookFile: 'number' },

    // What packs switch
    pack: { id: 'string', name: 'string' },
    orthodox: { pack: 'string' },
    suspended: { rule: 'string' },
    readByPack: { attr: 'string' },
    convention: { name: 'string' },
    setup: { fen: 'string' },
    start: { fen: 'string' },

    // Moves and their effects
    route: journey,
    target: { ...journey, victim: 'id', square: 'string' },
    halted: { route: 'string' },
    ownEffects: { route: 'string' },
    promoting: { route: 'string' },
    candidate: { move: 'string', ...journey, becomes: 'string' },
    capture: { move: 'string', colour: 'string', victim: 'id', square: 'string' },
    lift: { move: 'string', colour: 'string', piece: 'id', square: 'string' },
    put: { move: 'string', colour: 'string', piece: 'id', role: 'string', square: 'string' },
    castlingPlan: {
      colour: 'string',
      king: 'id',
      rook: 'id',
      from: 'string',
      kingTo: 'string',
      rookFrom: 'string',
      rookTo: 'string',
    },
    castlingName: { rook: 'id', to: 'string' },
    castling: { move: 'string', colour: 'string', rook: 'id', from: 'string', to: 'string' },
    transit: { move: 'string', colour: 'string', square: 'string', kingFrom: 'string' },

    // Attacks
    watched: { colour: 'string', square: 'string' },
    sanctuary: { colour: 'string', square: 'string' },
    threat: lineOfFire,
    attacked: { colour: 'string', square: 'string' },
    check: { colour: 'string', square: 'string' },
    exposure: { move: 'string', ...lineOfFire },
    endangers: { move: 'string', ...lineOfFire },

    // Legality
    veto: { move: 'string', reason: 'string' },
    waiver: { move: 'string', reason: 'string' },
    refused: { move: 'string' },
    allowed: choice,
    compulsory: { move: 'string' },
    compelled: { colour: 'string' },
    legal: choice,
    enPassantOpen: { square: 'string' },

    // Playing
    played: { move: 'string', ...journey, becomes: 'string' },
    playedAttack: { victim: 'id' },
    removal: { piece: 'id' },
    change: { id: 'id', attr: 'string', value: 'json' },

    // Endings
    feature: { text: 'string' },
    position: { key: 'string' },
    flagged: { colour: 'string', enemy: 'string' },
    helpless: { colour: 'string' },
    helplessUnder: { pack: 'string', colour: 'string' },
    stuck: { colour: 'string' },
    draw: { reason: 'string', priority: 'number' },
    outcome: { ...verdict, priority: 'number' },
    result: verdict,
    flaw: { text: 'string' },
    mayLackKing: { colour: 'string' },
    mayStayInCheck: { colour: 'string' },

    // What the board shows
    nickname: { role: 'string', name: 'string' },
    marker: mark,
    flash: mark,
    status: { colour: 'string', text: 'string' },
  },
  keys: {
    line: 'route',
    route: 'route',
    target: 'route',
    candidate: 'move',
    capture: 'move',
    lift: 'move',
    put: 'move',
    legal: 'move',
    exposure: 'move',
    endangers: 'move',
    veto: 'move',
    played: 'move',
    change: 'attr',
    piece: 'square',
  },
} as const satisfies Schema

export type ChessSchema = typeof schema
