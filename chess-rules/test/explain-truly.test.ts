import { describe, expect, it } from 'vitest'
import { after } from './support'

const texts = (reasons) => reasons.map(({ text }) => text)

/** `rules` is a variant or `chess`, and then any presets. `start` is a FEN, or moves from the usual start. */
function gameOf(rules, start) {
  const [variant, ...presets] = rules.split(' ')
  const isFen = start.includes('/')
  return after(isFen ? '' : start, { variant, presets, fen: isFen ? start : undefined })
}

const GRAND = '10/1NBQKCABN1/R8R w'

// prettier-ignore
describe.each([
  ['what uncovers a royal piece', [
    ['chess atomic', 'd3 e5 Nc3 Bb4 Nf3 Nc6 h3 Nd4', 'Nxd4', 'The blast would remove the knight on c3. That would expose your king on e1 to the bishop on b4.'],
    ['chess atomic', '4r2k/8/8/4n3/8/5N2/8/4K3 w', 'Nxe5', 'The blast would remove the knight on e5, and your own piece with it. That would expose your king on e1 to the rook on e8.'],
    ['chess atomic', '4r2k/8/8/4b3/3nB3/5N2/8/4K3 w', 'Nxd4', 'The blast would remove the bishop on e5. Without the bishop on e5 and the bishop on e4, your king on e1 would be exposed to the rook on e8.'],
    ['chess', 'b6k/8/8/3pP3/8/8/8/7K w - d6', 'exd6', 'Taking en passant would clear the pawn on d5 out of the way, and expose your king on h1 to the bishop on a8.'],
    ['chess', '7k/8/8/K2pP2r/8/8/8/8 w - d6', 'exd6', 'Taking en passant would clear the pawn on e5 and the pawn on d5 out of the way, and expose your king on a5 to the rook on h5.'],
    ['chess', '4r2k/8/8/3pP3/8/8/8/4K3 w - d6', 'exd6', 'Your pawn is pinned by the rook on e8: moving it would expose your king on e1.'],
    ['chess cannon-rooks', '4r2k/8/8/4p3/8/4Q3/8/4K3 w', 'Qxe5', 'The cannon on e8 would jump your queen to attack your king on e1.'],
    ['grasshopper', '4g2k/8/8/8/8/4N3/4P3/4K3 w', 'Nc4', 'Your knight is pinned by the grasshopper on e8, which would jump the pawn on e2.'],
    ['grasshopper', '4g2k/8/8/8/8/2N5/8/4K3 w', 'Ne2', 'The grasshopper on e8 would jump your knight to attack your king on e1.'],
    ['minixiangqi', '3k3/7/7/3N3/7/7/3K3 w', 'Hb3', 'Your general on d1 would face the general on d7, with no piece between them.'],
    ['minixiangqi', '3k3/7/7/7/7/7/2K3R w', 'Kd1', 'Your general on d1 would face the general on d7, with no piece between them.'],
    ['chess chess960', '4k3/8/8/8/8/8/8/rR1K4 w B', 'd1b1', 'After castling, the rook on a1 would attack your king on c1.'],
  ]],
  ['what is in the way', [
    ['chess wrap-horizontal', '', 'd1h5', 'The pawn on e2 is in the way.', 'Another way to h5 fails too. The pawn on c2 is in the way.'],
    ['chess wrap-horizontal walls', '7k/8/8/8/8/7P/8/K4B2 w', 'f1b5', 'There is a wall on c4.', 'Another way to b5 fails too. The pawn on h3 is in the way.'],
    ['chess', '', 'a1a8', 'The pawn on a2 and the pawn on a7 are in the way.'],
    ['chess', '', 'a1c1', 'The knight on b1 is in the way.', 'The bishop on c1 is in the way.'],
    ['chess cannon-rooks', '7k/3n4/8/3p4/3P4/8/3R4/K7 w', 'd2d7', 'The cannon on d2 must jump exactly one piece, and the pawn on d4 and the pawn on d5 are in the way.'],
    ['chess cannon-rooks', '7k/3n4/8/8/3P4/8/3R4/K7 w', 'd2d6', 'The cannon on d2 may jump the pawn on d4 only to capture, and d6 is empty.'],
    ['shako', '', 'a1a8', 'The cannon on a1 must jump exactly one piece, and the elephant on a2 and the pawn on a3 are in the way.'],
    ['xiangqi', '', 'b3b8', 'The cannon on b3 must jump a piece to capture the cannon on b8, and there is none to jump.'],
    ['xiangqi', '', 'b3h3', 'The cannon on h3 is in the way.'],
    ['minixiangqi', '', 'c1b3', 'The horse on c1 cannot jump, and the soldier on c2 blocks its leg.'],
    ['minixiangqi', '3k3/7/7/7/7/7/2K3R w', 'Kb1', 'The general on c1 may not leave its palace.'],
    ['grasshopper', '', 'a2a5', 'The grasshopper on a2 lands just beyond a piece that it jumps, and there is none on a4.'],
    ['chess double-advance-any-turn', 'e4 e5', 'e4e6', 'The pawn on e5 is in the way.'],
  ]],
  ['double steps and en passant', [
    ['chess', 'e4 a6 e5 d5 a3 a5', 'exd6', 'The pawn on d5 can be taken en passant only on the move right after a double step across d6.', 'The pawn on e5 can go to d6 only by capturing.'],
    ['chess', 'e4 d6 e5 d5', 'exd6', 'The pawn on d5 can be taken en passant only on the move right after a double step across d6.', 'The pawn on e5 can go to d6 only by capturing.'],
    ['shatranj', 'e3 f6 e4 a6 e5 f5', 'exf6', 'These rules have no double step, and so no en passant.', 'The pawn on e5 can go to f6 only by capturing.'],
    ['berolina', 'a2c4 h7g6 c4b5 e7c5', 'b5b6', 'The berolina on c5 can be taken en passant only on d6, the square that it passed.', 'The berolina on b5 can go to b6 only by capturing.'],
    ['berolina', 'h2g3 h7g6', 'g3e5', 'A berolina may make a double step only from its starting rank, and not from g3.'],
    ['grand', 'e4 e7', 'e6', 'A pawn may make a double step only from its starting rank, and not from e4.'],
    ['courier', '', 'b2b4', 'A pawn has no double step under these rules.'],
  ]],
  ['the piece that is named', [
    ['chess', '', 'Nef3', 'You have no knight on the e-file.'],
    ['chess', '', 'N2f3', 'You have no knight on rank 2.'],
    ['chess', '', 'Ne2e4', 'You have no knight on e2.'],
    ['chess', '7k/8/8/8/8/8/8/KR6 w', 'Qd4', 'You have no queen on the board.'],
    ['chess', 'e4 e5 Nf3 Nf6 Be2 Be7', 'Kg1', 'That would be castling, which is written O-O.'],
    ['capablanca', '', 'c1c4', 'An archbishop does not move from c1 to c4.'],
    ['shatranj', '', 'B@e4', 'No rule lets you drop an elephant on e4.'],
  ]],
  ['promotion, drops and castling', [
    ['grand', `4k5/1P8/10/10/10/10/10/${GRAND}`, 'b9b10', 'The pawn on b9 must promote on b10, but only to replace a piece that is lost, and you have none to replace.'],
    ['grand', `4k5/10/10/1P8/10/10/10/${GRAND}`, 'b8=A', 'A pawn can become an archbishop only to replace one that is lost, and you still have 1.'],
    ['chess crazyhouse walls', '7k/8/8/8/8/8/8/4K3[N] w', 'N@c4', 'There is a wall on c4.'],
    ['chess crazyhouse', '4r2k/8/8/8/8/8/8/4K3[NQ] w', 'N@a3', 'Your king on e1 is in check from the rook on e8, and this move leaves it there.'],
    ['grand crazyhouse', '5k4/10/10/10/10/10/10/10/10/4K5[P] w', 'P@a8', 'A pawn cannot be dropped where it could promote.'],
    ['shako', '', 'f2h2', 'You cannot castle while the bishop on g2 and the knight on h2 are in the way.'],
    ['capablanca', '', 'f1j1', 'To castle, move the king to i1.'],
    ['gardner', '', 'O-O', 'These rules have no castling.'],
  ]],
])('says truly %s', (_, cases) => {
  it.each(cases)('%s: %s, %s', (rules, start, move, ...said) => {
    expect(texts(gameOf(rules, start).explain(move).reasons)).toEqual(said)
  })
})

it('blames a rest, and not the limit on a promotion that nobody asked for', () => {
  const fen = `4k5/10/10/10/1P8/10/10/${GRAND}`
  const game = after('b7 Ke9', { variant: 'grand', presets: ['cooldown'], fen })
  expect(texts(game.explain('b7b8').reasons)).toEqual([
    'The pawn on b7 moved last turn and must rest.',
  ])
})

describe('under a pack', () => {
  const examples = (illegal) => [
    { name: 'a', move: illegal, legal: false },
    { name: 'b', move: 'a3', legal: true },
  ]
  const underPack = (fields, moves = '', fen = undefined) =>
    after(moves, {
      fen,
      packs: [{ version: 2, id: 'mine', name: 'My pack', description: 'x', ...fields }],
    })

  it('names the pack that removed a gait, for the moves of that gait alone', () => {
    const facts = [{ attr: 'removedGait', value: { gait: 'knight-leap', role: 'knight' } }]
    const game = underPack({ facts, examples: examples('Nf3') })
    expect(['Nf3', 'g1g3'].flatMap((move) => texts(game.explain(move).reasons))).toEqual([
      'My pack takes that move away from the knight.',
      'A knight does not move from g1 to g3.',
    ])
  })

  it('names a hole', () => {
    const game = underPack({ variant: { start: 'rnbqkbnr/pppppppp/8/8/3*4/8/PPP1PPPP/RNBQKBNR' } })
    expect(texts(game.explain('Qd6').reasons)).toEqual(['The board has a hole at d4.'])
  })

  it('names the piece that its lift takes away, though the pack has no words for that', () => {
    const rules = [
      {
        name: 'vanish',
        when: [
          { attr: 'candidate', value: { move: '?move', colour: '?colour', to: 'h3' } },
          { id: '?piece', attr: 'piece', value: { square: 'd2' } },
        ],
        derive: {
          attr: 'lift',
          value: { move: '?move', colour: '?colour', piece: '?piece', square: 'd2' },
        },
      },
    ]
    const ruling = { name: 'a', moves: ['a4', 'e6', 'a5', 'Bb4'], move: 'h3', legal: false }
    const game = underPack({ rules, examples: [ruling, examples()[1]] }, 'a4 e6 a5 Bb4')
    expect(texts(game.explain('h3').reasons)).toEqual([
      'This move would take the pawn on d2 out of the way, and expose your king on e1 to the bishop on b4.',
    ])
  })
})

describe('once the game is over', () => {
  const SHIELD = 'The queen on f7 has just captured, and is shielded for this move.'
  const MATE = 'The black king on e8 is in check, and no move gets it out.'

  it('says that a shield made the mate, and why a move would be illegal anyway', () => {
    const game = gameOf('chess capture-shield', 'e4 e5 Qh5 Nc6 Qxf7')
    const ending = [MATE, `Kxf7 is ruled out. ${SHIELD}`]
    expect(texts(game.explainResult())).toEqual(ending)
    const over = `The game is over. ${ending.join(' ')}`
    expect(texts(game.explain('Kxf7').reasons)).toEqual([over, SHIELD])
    expect(texts(game.explain('Ke7').reasons)).toEqual([
      over,
      'Your king would be attacked on e7 by the queen on f7.',
    ])
  })

  it('leaves a shield out if the mate does not need it', () => {
    const game = gameOf('chess capture-shield', 'e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7')
    expect(texts(game.explainResult())).toEqual([MATE])
  })

  it('says what made a stalemate, and why a king could not capture', () => {
    const rested = after('h6 Bh2', { presets: ['cooldown'], fen: 'k7/7p/1K6/8/8/8/8/6B1 b' })
    expect(rested.explainResult()[1].text).toBe(
      'h5 is ruled out. The pawn on h6 moved last turn and must rest.',
    )
    expect(texts(gameOf('chess atomic', '4k3/4Q3/8/8/8/8/8/4K3 b').explainResult())).toEqual([
      MATE,
      'A king never captures in Atomic, since it would explode.',
    ])
  })

  it('has nothing more against a move that only the ending forbids', () => {
    const game = after('e4')
    game.resign('black')
    expect(texts(game.explain('e5').reasons)).toEqual(['The game is over. Black resigned.'])
  })
})
