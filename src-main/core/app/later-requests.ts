// Everything that the core does for a screen other than the board's. It is loaded on first use.
import { probeGame } from '@paratype/chess'
import { isInspectRequest } from '../api/inspect-requests'
import type { Answers, Request } from '../api/requests'
import { exportGame } from '../files/export-game'
import { importedGame } from '../files/imported-game'
import { Importer, loadReaders } from '../files/importer'
import { loadPart } from '../platform/load-part'
import type { Platform } from '../platform/platform'
import { mintKey } from '../platform/random'
import { keepDraft } from '../rules/draft'
import { RuleCatalogue } from '../rules/rule-catalogue'
import { readFen, reviewPosition } from '../rules/setting-up'
import { pageOf } from '../rules/variant-page'
import { answerInspectRequest } from '../rulings/inspection'
import { labelAt } from '../rulings/label'
import type { GameIndex } from '../saves/game-index'
import { Library } from '../saves/library'
import type { Trash } from '../saves/trash'
import type { BoardRequest } from './board-requests'
import type { CurrentGame } from './current-game'

/** Answers the requests about rules, files, the library and the engine. */
export class LaterRequests {
  readonly rules: RuleCatalogue
  private readonly library: Library
  private readonly importer = new Importer()

  constructor(
    private readonly platform: Platform,
    private readonly current: CurrentGame,
    index: GameIndex,
    trash: Trash,
  ) {
    this.library = new Library(platform, index, trash)
    this.rules = new RuleCatalogue(platform)
  }

  /** Puts one game of the file that is being imported on the board. Gives what to tell the player. */
  importGame(index: number): readonly string[] {
    const imported = this.importer.open(index)
    this.current.replace((id, now) => importedGame(id, now, imported, mintKey(this.platform)))
    return imported.notices
  }

  async answer(
    request: Exclude<Request, BoardRequest | { type: 'piece-guide' }>,
  ): Promise<Answers[keyof Answers]> {
    const { rules, library, importer, current, platform } = this
    if (isInspectRequest(request)) return answerInspectRequest(request, current.playable())
    switch (request.type) {
      case 'preload':
        return
      case 'catalogue':
        return rules.catalogue()
      case 'conflicts':
        return rules.conflictsIn(request.rules)
      case 'preview':
        return rules.preview(request.rules)
      case 'review-position':
        return reviewPosition(await rules.playable(request.rules), {
          arrangement: request.arrangement,
          startNumber: request.rules.startNumber,
          seed: mintKey(platform),
        })
      case 'read-fen':
        return readFen(await rules.playable(request.rules), request.fen)
      case 'variant-page':
        return request.rules
          ? rules.pageFor(request.rules)
          : pageOf(current.playable().rules.chosen)
      case 'surprise':
        return rules.surprise(request.on)
      case 'keep-draft':
        return keepDraft(request.draft, platform)
      case 'import-rules':
        return (await loadReaders()).importRules(request, rules.installedPacks)
      case 'import-section':
        return (await loadReaders()).importSection(request, rules.installedPacks)
      case 'export-ruleset':
        return rules.rulesetFile(request.rules)
      case 'export-pack':
        return rules.packFile(request.id)
      case 'remove-pack':
        return rules.installedPacks.remove(request.key)
      case 'restore-pack':
        return rules.installedPacks.restore(request.key)
      case 'deleted-games':
        return library.deleted()
      case 'library':
        return library.page(request.search, request.offset, {
          locale: request.locale,
          currentId: current.game.id,
        })
      case 'try-packs': {
        const { tryPacks } = await loadPart('The trial of packs', import('../rules/try-packs'))
        return tryPacks(current.playable().rules.chosen)
      }
      case 'export-game':
        return exportGame(current.game, request.format, platform.now())
      case 'import-begin':
        return importer.begin(request.fileName, request.size, await rules.installedPacks.all())
      case 'import-chunk':
        return importer.feed(request.content)
      case 'import-scan':
        return importer.scan()
      case 'import-list':
        return importer.page(request.search, request.offset)
      case 'import-cancel':
        return importer.close()
      case 'label-ruling':
        return labelAt(current.playable(), request)
      case 'probe-game':
        return probeGame(current.playable().chess)
    }
  }
}
