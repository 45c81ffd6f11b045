import { gait, given, type ChessFact } from '../vocabulary/facts'
import { COLOURS, type Colour, type Role } from '../vocabulary/types'
import {
  forSide,
  type BySide,
  type LocalMoves,
  type Region,
  type Variant,
} from '../vocabulary/variant'
import { parseBetza, type Term, type Vector } from './betza'
import { squaresIn } from './squares-in'

/** The sets of directions that every variant has, and that packs know by name. */
const NAMED_SETS = {
  orthogonal: 'W',
  diagonal: 'F',
  knight: 'N',
  forward: 'fW',
  'diagonal-forward': 'fF',
}

const keyOf = (vectors: readonly Vector[]): string => vectors.map(String).sort().join(' ')

/** Black's left is White's right, but the kernel turns only forward and back around. */
const turned = (term: Term): Term => ({
  ...term,
  text: `${term.text} turned`,
  vectors: term.vectors.map(([dx, dy]) => [0 - dx, dy]),
})

function verbOf({ vectors, max, moves, jump, isInitial }: Term): string {
  const isUnit = vectors.every((vector) => vector.every((part) => Math.abs(part) <= 1))
  if (isInitial) return 'double-step'
  if (jump !== 'none') return 'hop'
  if (max === 1 && !moves) return 'capture'
  if (max === 1) return isUnit ? 'step' : 'leap'
  return isUnit ? 'slide' : 'ride'
}

/** Moves that a piece has only at times, or in places. */
interface Scope extends Partial<LocalMoves> {
  readonly name: string
}

/** Turns the Betza notation of one variant's pieces into facts. */
class Gaits {
  readonly facts: ChessFact[] = []
  private readonly sets = new Map<string, string>()
  /** By name: what is said of a gait by name alone, and so must be the same for all that share it. */
  private readonly traits = new Map<string, string>()

  constructor(private readonly variant: Variant) {
    for (const [set, betza] of Object.entries(NAMED_SETS))
      for (const { vectors } of parseBetza(betza)) this.setOf(vectors, set)
  }

  addMoves(role: Role, moves: BySide<string>, scope?: Scope): void {
    const betza = { white: forSide(moves, 'white'), black: forSide(moves, 'black') }
    const [white, black] = [parseBetza(betza.white), parseBetza(betza.black).map(turned)]
    const isAlike = (term: Term, i: number): boolean =>
      keyOf(term.vectors) === keyOf(black[i]?.vectors ?? [])
    if (betza.white === betza.black && white.every(isAlike)) {
      for (const term of white) this.addTerm(role, term, null, scope)
    } else {
      for (const term of white) this.addTerm(role, term, 'white', scope)
      for (const term of black) this.addTerm(role, term, 'black', scope)
    }
  }

  private addTerm(role: Role, term: Term, only: Colour | null, scope?: Scope): void {
    const { variant, facts } = this
    const { doubleStep, enPassant = true, files, ranks } = variant
    const { min, moves, captures, jump, isInitial } = term
    const passes = isInitial && (term.max > 1 || term.isLame)
    if (passes) facts.push(...given('takenEnPassant', { role }))
    const from = scope?.from ?? (isInitial ? doubleStep : undefined)
    if (from === false) return

    const stem = [only ?? [], role, scope?.name ?? [], verbOf(term)].flat().join('-')
    const name = this.nameOf(stem, term)
    const directions = this.setOf(term.vectors, term.text)
    const max = Math.min(term.max, Math.max(files, ranks) - 1)
    const screens = jump === 'none' ? 0 : 1
    facts.push(...gait({ name, role, directions, min, max, screens, moves, captures }))
    if (only) facts.push(...given('gaitColour', { gait: name, colour: only }))
    if (term.isLame) facts.push(...given('lame', { gait: name }))
    if (jump === 'grasshopper') facts.push(...given('hops', { gait: name }))
    if (term.takesEnPassant && enPassant) facts.push(...given('takesEnPassant', { gait: name }))
    if (scope?.name === 'first') facts.push(...given('firstOnly', { gait: name }))
    if (scope?.to) this.addSquares('gaitEnd', name, scope.to)
    if (from === undefined) return

    facts.push(...given('limited', { gait: name }))
    this.addSquares('gaitSquare', name, from)
    if (passes) facts.push(...given('passes', { gait: name }))
    if (passes && max > 2) facts.push(...given('passesTwo', { gait: name }))
    if (passes && term.vectors.some(([dx]) => dx !== 0))
      facts.push(...given('convention', { name: 'en-passant-names-victim' }))
  }

  private addSquares(attr: 'gaitSquare' | 'gaitEnd', gait: string, region: Region): void {
    for (const colour of COLOURS)
      for (const square of squaresIn(region, colour, this.variant))
        this.facts.push(...given(attr, { gait, colour, square }))
  }

  private nameOf(
    stem: string,
    { isLame, jump, takesEnPassant, min, isInitial, max }: Term,
  ): string {
    const traits = String([isLame, jump, takesEnPassant, min > 1, isInitial && max > 1])
    let name = stem
    for (let n = 2; (this.traits.get(name) ?? traits) !== traits; n++) name = `${stem}-${n}`
    this.traits.set(name, traits)
    return name
  }

  private setOf(vectors: readonly Vector[], wanted: string): string {
    const known = this.sets.get(keyOf(vectors))
    if (known) return known
    // A compound such as `fK` has two sets.
    const set = [...this.sets.values()].includes(wanted) ? `${wanted} diagonal` : wanted
    this.sets.set(keyOf(vectors), set)
    this.facts.push(...given('direction', ...vectors.map(([dx, dy]) => ({ set, dx, dy }))))
    return set
  }
}

export function gaitFacts(variant: Variant): ChessFact[] {
  const gaits = new Gaits(variant)
  for (const [role, { moves, firstMoves, localMoves = [] }] of Object.entries(variant.pieces)) {
    gaits.addMoves(role, moves)
    if (firstMoves) gaits.addMoves(role, firstMoves, { name: 'first' })
    localMoves.forEach((local, i) =>
      gaits.addMoves(role, local.moves, { ...local, name: `local${i || ''}` }),
    )
  }
  return gaits.facts
}
