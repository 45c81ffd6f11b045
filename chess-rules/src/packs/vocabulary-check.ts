import { RuleError, Session, type Json, type Rule, type Schema } from '@paratype/rete'
import type { Pack } from '../vocabulary/pack'
import { registry } from '../vocabulary/registry'
import { schema } from '../vocabulary/schema'
import { SHAPES, TONES } from '../vocabulary/types'
import { findPreset } from './catalogue'
import { everyCondition } from './conditions'
import { withCurrentNames } from './earlier-names'
import { link } from './link'
import { PACK_LIMITS, VOCABULARY } from './vocabulary'

type Fields = Readonly<Record<string, Json>>

const only = <T>(table: Readonly<Record<string, T>>, names: readonly string[]): Record<string, T> =>
  Object.fromEntries(Object.entries(table).filter(([name]) => names.includes(name)))

const COLOURS = ['white', 'black']
const ROLES = ['pawn', 'knight', 'bishop', 'rook', 'queen', 'king']

/** Fields that hold one of a few words, so that a misspelt constant can be caught. */
const WORDS: Readonly<Record<string, readonly string[]>> = {
  role: ROLES,
  becomes: ROLES,
  colour: COLOURS,
  enemy: COLOURS,
  winner: [...COLOURS, 'none'],
  'shade.shade': ['light', 'dark'],
  shape: SHAPES,
  tone: TONES,
  'suspended.rule': [
    'king-safety',
    'castling',
    'fifty-moves',
    'bare-kings',
    'lone-king',
    'one-king',
    'no-pawn-on-first-rank',
  ],
  'convention.name': ['pockets', 'check-counts', 'castle-onto-rook'],
}

function misspeltWord(attr: string, value: unknown): [field: string, problem: string] | undefined {
  for (const [field, word] of Object.entries(typeof value === 'object' ? (value ?? {}) : {})) {
    if (typeof word !== 'string' || word.startsWith('?')) continue
    const words = WORDS[`${attr}.${field}`] ?? WORDS[field]
    if (words && !words.includes(word))
      return [field, `"${word}" is not one of ${words.join(', ')}.`]
    const isSquare = ['square', 'from', 'to'].includes(field)
    if (isSquare && !/^([a-h][1-8]|@)$/.test(word)) return [field, `"${word}" is not a square.`]
  }
  return undefined
}

/** The attributes of a pack's own, and those of the presets that it requires. */
function ownSchema(pack: Pack): Required<Pick<Schema, 'facts' | 'derived'>> {
  const required = pack.requires.map((id, i) => {
    const preset = findPreset(id)
    if (!preset) throw new Error(`At requires[${i}]: "${id}" is not a built-in preset.`)
    return link(preset).schema
  })
  const merged = (section: 'facts' | 'derived'): Schema['facts'] =>
    Object.fromEntries(
      [...required, pack.schema].flatMap((part) => Object.entries(part[section] ?? {})),
    )
  return { facts: merged('facts'), derived: merged('derived') }
}

function checkRule(rule: Rule, own: Required<Pick<Schema, 'facts' | 'derived'>>): void {
  const fail = (place: string, problem: string): never => {
    throw new RuleError(rule.name, place, problem)
  }
  const isOwn = (attr: string): boolean =>
    Object.hasOwn(own.facts, attr) || Object.hasOwn(own.derived, attr)
  const checkUse = (
    use: 'read' | 'derive',
    clause: { attr: string; value?: unknown },
    place: string,
  ): void => {
    const { attr, value } = clause
    if (isOwn(attr)) return
    if (!VOCABULARY[use].includes(attr as never))
      fail(`${place}.attr`, `a pack cannot ${use} "${attr}".`)
    if (typeof value === 'string' && attr in schema.derived)
      fail(`${place}.value`, 'name the fields one by one.')
    const misspelt = misspeltWord(attr, value)
    if (misspelt) fail(`${place}.value.${misspelt[0]}`, misspelt[1])
  }

  const conditions = everyCondition(rule.when)
  for (const [condition, place] of conditions) {
    if (JSON.stringify(condition).length > PACK_LIMITS.clause)
      fail(place, 'this condition is too long.')
    if ('collect' in condition) fail(place, 'a pack cannot use "collect".')
    if ('trigger' in condition)
      fail(place, 'a pack cannot use "trigger", since its rules only derive.')
    if ('attr' in condition) checkUse('read', condition, place)
  }
  const head = rule.derive ?? fail('derive', "a pack's rule must derive a fact.")
  if (JSON.stringify(head).length > PACK_LIMITS.clause) fail('derive', 'this is too long.')
  checkUse('derive', head, 'derive')
  if (head.attr !== 'change' || isOwn(head.attr)) return
  const changed = (head.value as Fields)['attr'] as string
  if (!Object.hasOwn(own.facts, changed) && !VOCABULARY.change.includes(changed as never)) {
    const allowed = [...VOCABULARY.change, ...Object.keys(own.facts)].join(', ')
    fail('derive.value.attr', `a pack can change ${allowed}, but not ${JSON.stringify(changed)}.`)
  }
}

function checkFacts(
  pack: Pack,
  session: Session,
  own: Required<Pick<Schema, 'facts' | 'derived'>>,
): void {
  const sets = new Set(['orthogonal', 'diagonal', 'knight', 'forward', 'diagonal-forward'])
  const derivesSets = pack.rules.some((rule) => rule.derive?.attr === 'direction')
  const all = [...pack.requires.flatMap((id) => findPreset(id)?.facts ?? []), ...pack.facts]
  for (const { attr, value } of all)
    if (attr === 'direction') sets.add((value as Fields | null)?.['set'] as string)

  pack.facts.forEach(({ attr, value }, i) => {
    const fail = (problem: string): never => {
      throw new Error(`At facts[${i}]: ${problem}`)
    }
    const isOwn = Object.hasOwn(own.derived, attr)
    if (
      !isOwn &&
      (!VOCABULARY.derive.includes(attr as never) || ['change', 'helpless'].includes(attr))
    ) {
      fail(`a pack cannot give a fact of "${attr}".`)
    }
    try {
      // Looking a fact up checks its value against the schema.
      session.why({ attr, value })
    } catch (error) {
      fail((error as Error).message)
    }
    if (JSON.stringify(value).length > PACK_LIMITS.clause) fail('this fact is too long.')
    const misspelt = !isOwn && misspeltWord(attr, value)
    if (misspelt) fail(misspelt[1])
    const directions = !isOwn && attr === 'gait' && ((value as Fields)['directions'] as string)
    if (directions && !derivesSets && !sets.has(directions))
      fail(`no direction is in the set "${directions}".`)
  })
}

/** Throws unless a pack is well formed, and uses nothing but the vocabulary and names of its own. */
export function checkVocabulary(written: Pack): void {
  const pack = withCurrentNames(written)
  const own = ownSchema(pack)
  const visible = (section: 'facts' | 'derived'): Schema['facts'] => {
    const names = [...VOCABULARY.read, ...VOCABULARY.derive].filter(
      (n) => !(n in own.facts || n in own.derived),
    )
    return { ...only<Schema['facts'][string]>(schema[section], names), ...own[section] }
  }
  const options = {
    schema: { facts: visible('facts'), derived: visible('derived') },
    registry: {
      predicates: only<(...args: never[]) => boolean>(registry.predicates, VOCABULARY.predicates),
      functions: only<(...args: never[]) => Json>(registry.functions, VOCABULARY.functions),
    },
  }
  checkFacts(pack, new Session<Schema>(options), own)
  // The engine knows only these names here, so it refuses the rest, and offers the nearest.
  for (const rule of new Session<Schema>({ ...options, rules: pack.rules }).rules)
    checkRule(rule, own)
}
