import type { Marker, SquareName } from '@paratype/chess'
import type { GameView } from '../../src-main/core/api/view'

/** One thing that the board draws, and what it means. */
export interface Mark {
  readonly meaning: string
  /** Where it is now. */
  readonly squares: readonly SquareName[]
  readonly marker?: Marker
  /** A look that the board itself gives to a square. */
  readonly state?: 'empty' | 'occupied' | 'check' | 'last-move'
  /** The class of an element that the board lays over a square. */
  readonly overlay?: 'pack-move' | 'struck' | 'hole'
}

function marksOfRules(markers: readonly Marker[]): Mark[] {
  const marks = new Map<string, Mark>()
  for (const marker of markers) {
    const key = JSON.stringify({ ...marker, square: null })
    const squares = [...(marks.get(key)?.squares ?? []), marker.square]
    marks.set(key, { meaning: marker.label, squares, marker })
  }
  return [...marks.values()].sort((a, b) => a.meaning.localeCompare(b.meaning))
}

/** What the rules have put on the board now, and then what the board draws in any game. */
export function marksOf(game: GameView): Mark[] {
  const { attackedSquares, checkedSquares, description, rolls, rules } = game
  const marks: (Mark | false)[] = [
    ...marksOfRules([...game.markers, ...game.lastMoveMarkers]),
    ...rolls.map(
      ({ text, squares }): Mark | false =>
        squares.length > 0 && { meaning: text, squares, overlay: 'struck' },
    ),
    attackedSquares.length > 0 && {
      meaning:
        checkedSquares.length > 0
          ? 'In check'
          : 'Attacked. These rules have no check, so it can be left there.',
      squares: attackedSquares,
      state: 'check',
    },
    description.holes.length > 0 && {
      meaning: 'A hole, which is no part of the board',
      squares: description.holes,
      overlay: 'hole',
    },
    { meaning: 'The chosen piece can go here', squares: [], state: 'empty' },
    { meaning: 'It can attack this piece, or castle with it', squares: [], state: 'occupied' },
    rules.length > 0 && {
      meaning: 'It can go here only because of a preset or a pack',
      squares: [],
      overlay: 'pack-move',
    },
    { meaning: 'The last move', squares: [], state: 'last-move' },
  ]
  return marks.filter((mark) => mark !== false)
}
