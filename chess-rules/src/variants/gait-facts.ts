import { gait, given, type ChessFact } from '../vocabulary/facts'
import { COLOURS, type Colour, type Role } from '../vocabulary/types'
import { forSide, type Variant } from '../vocabulary/variant'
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

  addPiece(role: Role, betza: Readonly<Record<Colour, string>>): void {
    const [white, black] = [parseBetza(betza.white), parseBetza(betza.black).map(turned)]
    const isAlike = (term: Term, i: number): boolean =>
      keyOf(term.vectors) === keyOf(black[i]?.vectors ?? [])
    if (betza.white === betza.black && white.every(isAlike)) {
      for (const term of white) this.addTerm(role, term, null)
    } else {
      for (const term of white) this.addTerm(role, term, 'white')
      for (const term of black) this.addTerm(role, term, 'black')
    }
  }

  private addTerm(role: Role, term: Term, only: Colour | null): void {
    const { variant, facts } = this
    const { doubleStep, files, ranks } = variant
    const { min, moves, captures, jump, isInitial } = term
    const passes = isInitial && (min > 1 || term.isLame)
    if (passes) facts.push(...given('takenEnPassant', { role }))
    if (isInitial && doubleStep === false) return

    const name = this.nameOf(`${only ? `${only}-` : ''}${role}-${verbOf(term)}`, term)
    const directions = this.setOf(term.vectors, term.text)
    const max = Math.min(term.max, Math.max(files, ranks) - 1)
    const screens = jump === 'none' ? 0 : 1
    facts.push(...gait({ name, role, directions, min, max, screens, moves, captures }))
    if (only) facts.push(...given('gaitColour', { gait: name, colour: only }))
    if (term.isLame) facts.push(...given('lame', { gait: name }))
    if (jump === 'grasshopper') facts.push(...given('hops', { gait: name }))
    if (term.takesEnPassant) facts.push(...given('takesEnPassant', { gait: name }))
    if (!isInitial || doubleStep === false) return

    facts.push(...given('limited', { gait: name }))
    for (const colour of COLOURS)
      for (const square of squaresIn(doubleStep, colour, variant))
        facts.push(...given('gaitSquare', { gait: name, colour, square }))
    if (passes) facts.push(...given('passes', { gait: name }))
    if (passes && term.vectors.some(([dx]) => dx !== 0))
      facts.push(...given('convention', { name: 'en-passant-names-victim' }))
  }

  private nameOf(stem: string, { isLame, jump, takesEnPassant, min }: Term): string {
    const traits = String([isLame, jump, takesEnPassant, min > 1])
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
  for (const [role, { moves }] of Object.entries(variant.pieces))
    gaits.addPiece(role, { white: forSide(moves, 'white'), black: forSide(moves, 'black') })
  return gaits.facts
}
