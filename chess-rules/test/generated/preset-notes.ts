const SAME = 'As in FIDE.'

/** For RULES.md: what each preset adds or overrides, and how it meets castling, en passant and promotion. */
export const notes = Object.fromEntries(
  Object.entries({
    'pawns-move-backward': [
      'A pawn gait that moves and does not capture. A pawn may stand on its first rank, and any pawn on its second may double-step.',
      SAME,
      'Applies to a second double step too.',
      SAME,
    ],
    'pawns-diagonal-no-capture': [
      'A pawn gait that moves and does not capture.',
      SAME,
      'The diagonal step onto the en passant square is always the capture.',
      'A diagonal step promotes too.',
    ],
    'double-advance-any-turn': [
      'A double step with no limit on its rank.',
      SAME,
      'Applies after any double step that does not promote.',
      'A double step onto the last rank promotes.',
    ],
    nightriders: [
      'A knight gait of two or more leaps.',
      'Its longer reach attacks the squares that a king crosses.',
      SAME,
      'A new knight is a nightrider.',
    ],
    'camel-knights': [
      'A set of directions and a knight gait.',
      'The new leap attacks the squares that a king crosses.',
      SAME,
      'A new knight has both leaps.',
    ],
    'bishop-sidestep': [
      'A bishop gait of one step.',
      'The sidestep attacks the squares that a king crosses.',
      SAME,
      'A new bishop may sidestep.',
    ],
    'cannon-rooks': [
      "Disarms the rook's slide, and adds a gait that captures over one screen. A rook still captures through a portal.",
      'The castled rook can be the screen that exposes its own king, which forbids the move.',
      'Both pawns count as screens lost or gained.',
      'A new rook is a cannon.',
    ],
    'amazon-queens': [
      'A queen gait.',
      'The leap attacks the squares that a king crosses.',
      SAME,
      'A new queen is an amazon.',
    ],
    'centaur-kings': [
      'A king gait.',
      'A leap loses the right, like any king move.',
      SAME,
      'Under Antichess a new king is a centaur.',
    ],
    atomic: [
      'A capture lifts the capturer and every non-pawn beside the to-square. Kings attack nothing, and a square beside the enemy king is never attacked. Blowing up the enemy king is legal even in check.',
      'A rook that explodes takes its right with it. The king may cross attacked squares beside the enemy king.',
      'The explosion is centred on the to-square.',
      'A pawn that captures onto the last rank names a piece, and explodes.',
    ],
    crazyhouse: [
      'Pockets and drops (`N@f3`). No draw by 50 moves or bare kings. The FEN gains `[pockets]` and `~`.',
      'A dropped rook has no right.',
      'The captured pawn goes to the pocket. A dropped pawn may double-step from its second rank.',
      'A promoted piece goes to the pocket as a pawn.',
    ],
    'wrap-horizontal': [
      'Steps across the edge, and so every leap, slide, explosion and touch of kings. A slide ends before its own square.',
      'Never wraps, though an attack on the king may.',
      'Works across the edge.',
      'A capture across the edge promotes too.',
    ],
    walls: [
      'Four barriers. A wall ends a line, is no screen, and takes no drop.',
      SAME,
      SAME,
      SAME,
    ],
    portals: [
      'A course between linked squares for every piece, which moves, captures and attacks.',
      SAME,
      'A move through a portal is never en passant.',
      SAME,
    ],
    'hit-points': [
      'A capturing move on a piece with more than 1 hit point is halted: it is a strike, not a capture. A king may be left attacked, and capturing it wins. No checkmate, and no draw by bare kings.',
      'Keeps all its conditions. A strike by king or rook loses no right.',
      'Strikes the pawn that passed.',
      'A strike does not promote, so it is plain `e7d8`. A new piece keeps its hit points.',
    ],
    'king-heals': [
      "Takes a wound from the mover's king once the move has settled.",
      'The king heals after castling too.',
      SAME,
      SAME,
    ],
    'capture-shield': [
      'Vetoes captures and strikes on the piece that captured last move.',
      SAME,
      'The capturing pawn gets a shield.',
      'A pawn that promotes by capturing gets one, unless it becomes a king.',
    ],
    cooldown: [
      'Vetoes every move of a piece that moved, struck or was dropped on its last turn. A resting piece still attacks.',
      'A resting rook cannot castle, and the rook rests afterwards.',
      'A resting pawn cannot take en passant.',
      'The new piece rests, unless it is a king.',
    ],
    'first-blood': [
      'An outcome. A strike is not a capture.',
      SAME,
      'Is a capture, and wins.',
      SAME,
    ],
    'king-of-the-hill': ['An outcome. No draw by bare kings.', SAME, SAME, SAME],
    'three-check': [
      'Counts moves that leave the enemy king attacked. The FEN gains the checks still needed, as `3+3`.',
      "The rook's check counts.",
      'A discovered check counts.',
      "The new piece's check counts.",
    ],
    antichess: [
      'Captures are compulsory, if nothing vetoes them. No check, any number of kings, and no draw by bare kings.',
      'None.',
      'Is compulsory like any capture.',
      'Also to a king.',
    ],
    chess960: [
      "Castling from any files, written as the king taking its rook. The start is chosen by number, and is 518 if none is given. FIDE's draws by material still hold.",
      'King and rook land on their usual squares. FENs are read as X-FEN or Shredder, and written as X-FEN.',
      SAME,
      SAME,
    ],
    horde: [
      'A start, a double step from the first rank for White, and an outcome. White needs no king.',
      'For Black only.',
      'Not after a double step from the first rank.',
      SAME,
    ],
    'racing-kings': [
      'A start, a veto on giving check, and outcomes. If White finishes first, Black has one move to draw. No draw by bare kings.',
      'There are no rights in its start.',
      'May not give check.',
      'Only to a piece that gives no check.',
    ],
  }).map(([id, [adds, castling, enPassant, promotion]]) => [
    id,
    { adds, castling, enPassant, promotion },
  ]),
)
