import { firstPly } from '../record'
import type { PgnEntry } from './draft'
import type { WrittenMove } from './movetext'

/** Follows a game's move numbers, which show where moves are missing or doubled. */
export class Numbering {
  /** The first place at which they went wrong. */
  notice: string | null = null
  /** What the file's numbers are ahead of ours by, once it has given one. */
  private lead: number | null = null
  private readonly start: number

  constructor(
    startFen: string,
    private readonly entry: Pick<PgnEntry, 'isTagged'> & { readonly hasPosition: boolean },
  ) {
    this.start = firstPly(startFen)
  }

  /** Throws for a number that can be no move number. */
  follow({ word, number }: WrittenMove, played: number): void {
    if (number === null) return
    const { value, isBare, isBlacks } = number
    const ply = this.start + played
    const own = Math.floor(ply / 2) + 1
    // After a position, people count from 1, or from where the game stood.
    if (played === 0 && this.entry.hasPosition && (!isBare || value === 1)) this.lead = value - own
    const expected = own + (this.lead ?? 0)
    if (value === expected && !(isBlacks && ply % 2 === 0)) return
    if (isBare) throw new Error(`"${value}" is neither a move nor the number of this one.`)
    if (played === 0 && !this.entry.isTagged && !this.entry.hasPosition) {
      throw new Error(
        `Its moves start at "${value}${isBlacks ? '...' : '.'} ${word}", and it has no position to start from.`,
      )
    }
    const side = ply % 2 === 0 ? 'White' : 'Black'
    this.notice ??= `"${value}${isBlacks ? '...' : '.'} ${word}" was played as ${side}'s move ${expected}. Moves may be missing or doubled before it.`
    this.lead = value - own
  }
}
