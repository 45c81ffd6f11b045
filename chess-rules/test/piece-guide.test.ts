import { describe, expect, it } from 'vitest'
import { Game, pieceGuide, pointsOf, type Colour, type GameOptions } from '../src'

function guide(options: GameOptions, role: string, colour: Colour = 'white') {
  const { from, ways = [], passes = [] } = pieceGuide(new Game(options), { role, colour }) ?? {}
  const lines = ways.map(({ moves, captures, screens, hop, squares }) => {
    const terms = [moves && 'moves', captures && 'captures', screens && (hop ? 'hop' : 'screen')]
    return [terms.filter(Boolean).join(' '), squares.join(' ')]
  })
  return { from, ...Object.fromEntries(lines), ...(passes.length > 0 && { passes }) }
}

describe('the guide to a piece', () => {
  it('shows a pawn where it has its double step, for either side', () => {
    expect(guide({}, 'pawn')).toEqual({ from: 'd2', moves: 'd3 d4', captures: 'c3 e3' })
    expect(guide({}, 'pawn', 'black')).toEqual({ from: 'd7', moves: 'd5 d6', captures: 'c6 e6' })
  })

  it('follows presets, and is not drawn away to a portal', () => {
    const presets = ['pawns-diagonal-no-capture', 'pawns-move-backward', 'portals']
    expect(guide({ presets }, 'pawn')).toMatchObject({ from: 'd2', 'moves captures': 'c3 e3' })
  })

  it('keeps a general in its palace, and shows what blocks a horse', () => {
    const variant = 'minixiangqi'
    expect(guide({ variant }, 'general', 'black')).toEqual({
      from: 'd6',
      'moves captures': 'c6 d5 d7 e6',
    })
    expect(guide({ variant }, 'horse').passes).toEqual(['c4', 'd3', 'd5', 'e4'])
  })

  it('tells a cannon from a grasshopper', () => {
    expect(guide({ variant: 'minixiangqi' }, 'cannon')).toEqual({
      from: 'd4',
      moves: 'a4 b4 c4 d1 d2 d3 d5 d6 d7 e4 f4 g4',
      'captures screen': 'a4 b4 d1 d2 d6 d7 f4 g4',
    })
    expect(guide({ variant: 'grasshopper' }, 'grasshopper')).toEqual({
      from: 'd4',
      'moves captures hop': 'a1 a4 a7 b2 b4 b6 d1 d2 d6 d7 d8 f2 f4 f6 g1 g4 g7 h4 h8',
    })
  })

  it('is null for a kind that the game lacks', () => {
    expect(pieceGuide(new Game(), { role: 'constructor', colour: 'white' })).toBeNull()
  })
})

it('values the usual kinds as usual, and the others by their mobility', () => {
  const points = (variant: string) =>
    Object.fromEntries(pointsOf(new Game({ variant })).map(({ role, points }) => [role, points]))
  expect(points('chess')).toEqual({ pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 })
  const { soldier, horse, cannon, chariot, general } = points('minixiangqi')
  expect([general, chariot]).toEqual([0, 5])
  for (const lesser of [soldier, horse, cannon]) expect(lesser).toBeLessThan(5)
})
