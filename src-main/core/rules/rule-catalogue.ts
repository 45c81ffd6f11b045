import {
  conflicts,
  DEFAULT_VARIANT,
  diagramOf,
  firstMoveWins,
  makePackFile,
  makeRulesFile,
  MAX_PACKS,
  MAX_RULES_FILE_BYTES,
  presetPack,
  presets,
  startCount,
  type Pack,
  type VariantPage,
} from '@paratype/chess'
import type { TextFile } from '../api/files-view'
import type { Catalogue, Mix, StartPreview } from '../api/rules-view'
import type { RulesChoice } from '../api/schemas'
import type { Platform } from '../platform/platform'
import { mintKey } from '../platform/random'
import { checkRules, infoOf } from './checked-rules'
import type { ReadyRules } from './chosen-rules'
import { readDraft } from './draft'
import { InstalledPacks } from './installed-packs'
import { NAMED_MIXES, surpriseMix, surprisePresets } from './mixes'
import { handleOf, packIdOf } from './pack-handle'
import { SHELVES, variantCards } from './variant-cards'
import { otherNamesOf } from './variant-names'
import { pageOf } from './variant-page'

interface Unpacked {
  readonly variant: string | undefined
  readonly presets: string[]
  readonly packs: Pack[]
}

/** A game with more packs than a file takes could not be exported. */
const problemsOf = (rules: Unpacked): string[] =>
  rules.packs.length > MAX_PACKS ? [`A game takes at most ${MAX_PACKS} packs.`] : conflicts(rules)

/** Turns the IDs that the rules screen deals in into rules, and says what they would be like. */
export class RuleCatalogue {
  readonly installedPacks: InstalledPacks

  constructor(private readonly platform: Platform) {
    this.installedPacks = new InstalledPacks(platform)
  }

  async catalogue(): Promise<Catalogue> {
    const { installed, broken } = await this.installedPacks.contents()
    return {
      variants: variantCards(installed),
      shelves: SHELVES,
      cards: [
        ...presets.map((preset) => ({
          ...preset,
          otherNames: otherNamesOf(preset.id),
          diagram: diagramOf(preset.id),
          key: null,
        })),
        ...installed
          .filter(({ pack }) => !pack.variant)
          .map(({ pack, diagram, key }) => ({ ...infoOf(pack), otherNames: [], diagram, key })),
      ],
      draft: await readDraft(
        this.platform,
        installed.map(({ pack }) => pack.id),
      ),
      brokenPacks: broken,
      removedPacks: await this.installedPacks.removed(),
      mixes: NAMED_MIXES,
      maxFileBytes: MAX_RULES_FILE_BYTES,
    }
  }

  async conflictsIn(mix: Mix): Promise<string[]> {
    return problemsOf(await this.unpack(mix))
  }

  async pageFor(mix: Mix): Promise<VariantPage> {
    return pageOf(await this.unpack(mix))
  }

  /** Other presets for the variant of `on`, or else any variant with any presets. */
  async surprise(on?: Mix): Promise<Mix> {
    if (!on) return surpriseMix(await this.installedPacks.all(), this.platform)
    const { variant, packs: all } = await this.unpack(on)
    const packs = all.filter((pack) => pack.variant)
    const base = { variant, packs, presets: packs.flatMap(({ requires }) => requires) }
    return {
      variant,
      presets: surprisePresets(base, this.platform),
      packs: packs.map(({ id }) => handleOf(id)),
    }
  }

  async rulesFor(mix: Mix): Promise<ReadyRules> {
    return checkRules(await this.playable(mix))
  }

  async preview(choice: RulesChoice): Promise<StartPreview> {
    const rules = await this.rulesFor(choice)
    const number = rules.startNumber(mintKey(this.platform), choice.startNumber)
    const game = rules.start({ startNumber: number })
    return {
      equipment: game.description(),
      pieces: game.pieces(),
      neutrals: game.neutrals(),
      markers: game.markers(),
      numbered: number === undefined ? null : { number, count: rules.startCount },
      isOver: game.result() !== null,
      winningFirstMoves: firstMoveWins(game),
    }
  }

  async rulesetFile(choice: RulesChoice): Promise<TextFile> {
    const rules = await this.playable(choice)
    const startNumber = startCount(rules) > 0 ? choice.startNumber : undefined
    return { name: 'paratype-rules.json', text: makeRulesFile({ ...rules, startNumber }) }
  }

  async packFile(id: string): Promise<TextFile> {
    const isPreset = presets.some((preset) => preset.id === id)
    const [installed] = await this.installedPacks.find(isPreset ? [] : [packIdOf(id)])
    const pack = installed ?? presetPack(id)
    return { name: `${pack.id}.json`, text: makePackFile(pack) }
  }

  /** Throws unless the rules go together. */
  async playable(mix: Mix): Promise<Unpacked> {
    const rules = await this.unpack(mix)
    const problems = problemsOf(rules)
    if (problems.length > 0) throw new Error(problems.join(' '))
    return rules
  }

  private async unpack(mix: Mix): Promise<Unpacked> {
    return {
      variant: mix.variant === DEFAULT_VARIANT ? undefined : mix.variant,
      presets: [...new Set(mix.presets)].sort(),
      packs: await this.installedPacks.find([...new Set(mix.packs.map(packIdOf))].sort()),
    }
  }
}
