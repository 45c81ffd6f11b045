import type { Proof } from '../explain/provenance'
import { engineOf } from '../game/engine'
import type { Game } from '../game/game'
import { compile, type Rulebook } from '../packs/rulebook'
import { packOfRule } from '../vocabulary/rule-names'
import { untyped, type ChessSession } from '../vocabulary/session'

/** These take lines off the board before any move is found, so no fact records what they prevent. */
const ERASING = ['barrier', 'disarmed']

interface Unerased {
  readonly credit: Proof
  readonly rulebook: Rulebook
}

function unerased({ schema, rules, facts, trusted }: Rulebook): Unerased[] {
  const erasers = [...rules.values()].filter(({ derive }) => ERASING.includes(derive?.attr ?? ''))
  const erasures = facts.filter(({ attr }) => ERASING.includes(attr))
  const packs = [
    ...erasers.map(({ name }) => packOfRule(name)),
    ...erasures.map(({ pack }) => pack),
  ]
  return [...new Set(packs)].flatMap((id) => {
    if (!id) return []
    const own = erasers.filter(({ name }) => packOfRule(name) === id)
    const without = {
      rules: [...rules.values()].filter((rule) => !own.includes(rule)),
      facts: facts.filter((fact) => fact.pack !== id || !erasures.includes(fact)),
    }
    return {
      credit: { packs: [id], rules: own.map(({ name }) => name) },
      rulebook: compile({ version: 1, schema, ...without }, trusted),
    }
  })
}

const compiled = new WeakMap<Rulebook, Unerased[]>()

/** Follows a game under its rules less each pack's walls and bans, to see the moves that they cost. */
export class Shadows {
  private readonly shadows: { readonly credit: Proof; readonly session: ChessSession }[]

  constructor(private readonly game: Game) {
    const { rulebook } = engineOf(game)
    const variants = compiled.get(rulebook) ?? unerased(rulebook)
    compiled.set(rulebook, variants)
    this.shadows = variants.map(({ credit, rulebook }) => ({
      credit,
      session: rulebook.blank.fork(),
    }))
    this.write(game.facts())
  }

  followMove(): void {
    if (this.shadows.length > 0) this.write(this.game.lastChanges())
  }

  /** The packs without which the side to move would have a move that is not among these. */
  hindrances(legal: ReadonlyMap<unknown, unknown>): Proof[] {
    return this.shadows
      .filter(({ session }) =>
        session.queryAll('fide/playable').some(({ move }) => !legal.has(move)),
      )
      .map(({ credit }) => credit)
  }

  private write(changes: ReturnType<Game['lastChanges']>): void {
    for (const session of this.shadows.map((shadow) => untyped(shadow.session))) {
      for (const { id, attr, value } of changes) {
        if (value === null) session.retract(id, attr)
        else session.insert(id, attr, value)
      }
      session.fire()
    }
  }
}
