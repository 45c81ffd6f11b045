// Fairy-Stockfish's variants.ini. Each section becomes a pack that declares a variant.
import { startGame } from '../../game/start'
import { checkPack } from '../../gate/gate'
import { findPreset } from '../../packs/catalogue'
import { findVariant } from '../../variants/catalogue'
import { quoted, RulesError } from '../../vocabulary/errors'
import { PACK_VERSION, type Pack } from '../../vocabulary/pack'
import { applied } from './apply'
import { builtInSettings, whyNotPlayed } from './built-in'
import { declarationOf } from './declaration'
import { examplesFrom } from './examples'
import { SectionError, sectionsOf, type Section } from './sections'
import { BLANK, Unplayable, type Settings } from './settings'

export { INI_LIMITS } from './sections'

interface Refused {
  readonly id: string
  /** With the line and the cause. */
  readonly error: string
}

export type IniSection =
  Refused | { readonly id: string; readonly line: number; readonly draft: Pack }
export type ImportedVariant = Refused | { readonly id: string; readonly pack: Pack }

/** The settings of each section of one file. A parent may stand anywhere in it. */
class Lineage {
  private readonly byName: ReadonlyMap<string, Section>
  private readonly known = new Map<Section, Settings | SectionError>()
  private readonly builtIn = new Map<string, Settings | undefined>()

  constructor(sections: readonly Section[]) {
    this.byName = new Map(sections.toReversed().map((section) => [section.name, section]))
  }

  settingsOf(section: Section): Settings {
    if (!this.known.has(section)) {
      this.known.set(
        section,
        new SectionError(section.line, `${quoted(section.name)} inherits from itself`),
      )
      try {
        this.known.set(section, applied(this.inherited(section), section.entries))
      } catch (error) {
        if (!(error instanceof SectionError)) throw error
        this.known.set(section, error)
      }
    }
    const known = this.known.get(section)
    if (known instanceof SectionError) throw known
    return known as Settings
  }

  private builtInSettings(name: string): Settings | undefined {
    if (!this.builtIn.has(name)) this.builtIn.set(name, builtInSettings(name))
    return this.builtIn.get(name)
  }

  private inherited(section: Section): Settings {
    const { line, name, parent, isWellFormed } = section
    const fail = (problem: string): never => {
      throw new SectionError(line, problem)
    }
    if (!isWellFormed) fail('a section begins with a line such as [name] or [name:parent]')
    if (this.builtInSettings(name) ?? whyNotPlayed(name))
      fail(`${quoted(name)} is a built-in game. Give yours a name of its own`)
    const first = this.byName.get(name)
    if (first !== section)
      fail(`there is already a section ${quoted(name)}, on line ${first?.line}`)
    if (parent === null) return BLANK
    if (whyNotPlayed(parent)) fail(`its parent ${parent} ${whyNotPlayed(parent)}`)
    const builtIn = this.builtInSettings(parent)
    if (builtIn) return builtIn
    const above =
      this.byName.get(parent) ??
      fail(`its parent ${quoted(parent)} is neither a built-in game nor a section of this file`)
    try {
      return this.settingsOf(above)
    } catch (error) {
      const cause = (error as Error).message.replace(/^.*? is refused\. (?=Line)/, '')
      return fail(`its parent ${quoted(parent)} is refused. ${cause}`)
    }
  }
}

/** The section's name, as far as it can be a pack's ID that nothing else has. */
function packIdOf(name: string, taken: Set<string>): string {
  const plain = name
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[^a-z\d]+/g, '-')
  const stem = plain.slice(0, 36).replace(/^-|-$/g, '') || 'variant'
  let id = stem
  for (let n = 2; taken.has(id) || id === 'fide' || findPreset(id) || findVariant(id); n++)
    id = `${stem}-${n}`
  taken.add(id)
  return id
}

function draftOf(section: Section, settings: Settings, id: string): Pack {
  const { name, parent, note, line, entries } = section
  try {
    return {
      version: PACK_VERSION,
      id,
      name: name.slice(0, 60),
      description: (
        note.trim() ||
        `Imported from a variants.ini${parent ? `, where it is based on ${parent}` : ''}.`
      ).slice(0, 400),
      category: 'custom',
      requires: [],
      incompatibleWith: [],
      schema: {},
      facts: [],
      rules: [],
      examples: [],
      variant: declarationOf(settings),
    }
  } catch (error) {
    if (!(error instanceof Unplayable)) throw error
    const [blamed] = error.keys.flatMap(
      (key) =>
        entries.findLast(
          (entry) => entry.key.replace(/(White|Black)$/, '') === key || entry.key === key,
        ) ?? [],
    )
    throw new SectionError(blamed?.line ?? line, error.message)
  }
}

function draftsIn(text: string): IniSection[] {
  const sections = sectionsOf(text)
  const [lineage, ids] = [new Lineage(sections), new Set<string>()]
  return sections.map((section) => {
    const { name: id, entries } = section
    try {
      const draft = draftOf(section, lineage.settingsOf(section), packIdOf(id, ids))
      return {
        id,
        line: (entries.findLast(({ key }) => key === 'startFen') ?? section).line,
        draft,
      }
    } catch (error) {
      if (error instanceof SectionError) return { id, error: error.message }
      throw error
    }
  })
}

/** A file's sections for a picker. It is quick, since none is compiled until `finishImport`. */
export function iniSections(text: string): IniSection[] {
  const sections = draftsIn(text)
  if (sections.length > 0) return sections
  throw new RulesError(
    'There is no section here. A variant begins with a line such as [name:chess].',
  )
}

/** Tries a draft out and gives it examples. Throws a `RulesError`, which names `line` if that is given. */
export function finishImport(draft: Pack, line?: number): Pack {
  const source = line === undefined ? draft.name : `Line ${line}`
  const pack = checkPack(draft, source)
  const game = startGame({ packs: [pack] })
  const [ending] = game.explainResult()
  if (ending)
    throw new RulesError(`${source}: the game is over before its first move. ${ending.text}`)
  return { ...pack, examples: examplesFrom(game) }
}

export function finished(section: IniSection): ImportedVariant {
  if ('error' in section) return section
  const { id, draft, line } = section
  try {
    return { id, pack: finishImport(draft, line) }
  } catch (error) {
    if (error instanceof RulesError) return { id, error: error.message }
    throw error
  }
}

/** One entry for each section, in order. Throws a `RulesError` only for a file past `INI_LIMITS`. */
export const variantsFromIni = (text: string): ImportedVariant[] => draftsIn(text).map(finished)
