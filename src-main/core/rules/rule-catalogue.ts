import {
  conflicts,
  diagramOf,
  firstMoveWins,
  makePackFile,
  makeRulesFile,
  MAX_PACKS,
  MAX_RULES_FILE_BYTES,
  presetPack,
  presets,
  type Pack,
} from '@paratype/chess'
import type { TextFile } from '../api/files-view'
import type { Catalogue, Mix, StartPreview } from '../api/rules-view'
import type { RulesChoice } from '../api/schemas'
import type { Platform } from '../platform/platform'
import { firstPosition, infoOf, START_COUNT, withStart, type ChosenRules } from './chosen-rules'
import { InstalledPacks } from './installed-packs'
import { NAMED_MIXES } from './mixes'

/** A game with more packs than a file takes could not be exported. */
const problemsOf = (rules: { presets: string[]; packs: Pack[] }): string[] =>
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
      cards: [
        ...presets.map((preset) => ({
          ...infoOf(preset),
          diagram: diagramOf(preset.id),
          key: null,
        })),
        ...installed.map(({ pack, diagram, key }) => ({ ...infoOf(pack), diagram, key })),
      ],
      brokenPacks: broken,
      removedPacks: await this.installedPacks.removed(),
      mixes: NAMED_MIXES,
      maxFileBytes: MAX_RULES_FILE_BYTES,
    }
  }

  async conflictsIn(mix: Mix): Promise<string[]> {
    return problemsOf(await this.unpack(mix))
  }

  async rulesFor(choice: RulesChoice): Promise<ChosenRules> {
    const rules = await this.playable(choice)
    return withStart({ ...rules, startNumber: choice.startNumber }, this.platform)
  }

  async preview(choice: RulesChoice): Promise<StartPreview> {
    const rules = await this.rulesFor(choice)
    const game = firstPosition(rules)
    const { startNumber: number } = rules
    return {
      equipment: game.description(),
      pieces: game.pieces(),
      markers: game.markers(),
      numbered: number === undefined ? null : { number, count: START_COUNT },
      winningFirstMoves: firstMoveWins(game),
    }
  }

  async rulesetFile(choice: RulesChoice): Promise<TextFile> {
    const rules = await this.playable(choice)
    const startNumber = rules.presets.includes('chess960') ? choice.startNumber : undefined
    return { name: 'paratype-rules.json', text: makeRulesFile({ ...rules, startNumber }) }
  }

  async packFile(id: string): Promise<TextFile> {
    const isPreset = presets.some((preset) => preset.id === id)
    const [installed] = await this.installedPacks.find(isPreset ? [] : [id])
    return { name: `${id}.json`, text: makePackFile(installed ?? presetPack(id)) }
  }

  private async playable(mix: Mix): Promise<{ presets: string[]; packs: Pack[] }> {
    const rules = await this.unpack(mix)
    const problems = problemsOf(rules)
    if (problems.length > 0) throw new Error(problems.join(' '))
    return rules
  }

  private async unpack(mix: Mix): Promise<{ presets: string[]; packs: Pack[] }> {
    return {
      presets: [...new Set(mix.presets)].sort(),
      packs: await this.installedPacks.find([...new Set(mix.packs)].sort()),
    }
  }
}
