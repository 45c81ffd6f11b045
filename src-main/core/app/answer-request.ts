import { probeGame } from '@paratype/chess'
import { isInspectRequest } from '../api/inspect-requests'
import { parseRequest, type Answers, type Request } from '../api/requests'
import { exportGame } from '../files/export-game'
import type { Importer } from '../files/importer'
import type { Platform } from '../platform/platform'
import { surpriseMix } from '../rules/mixes'
import type { RuleCatalogue } from '../rules/rule-catalogue'
import { answerInspectRequest } from '../rulings/inspection'
import { labelAt } from '../rulings/label'
import { packMoves } from '../rulings/pack-moves'
import { readTypedMove } from '../rulings/typed-move'
import type { Library } from '../saves/library'
import type { CurrentGame } from './current-game'

interface Sources {
  readonly rules: RuleCatalogue
  readonly library: Library
  readonly importer: Importer
  readonly current: CurrentGame
  readonly platform: Platform
}

export async function answerRequest(
  payload: unknown,
  { rules, library, importer, current, platform }: Sources,
): Promise<Answers[Request['type']]> {
  const request = parseRequest(payload)
  if (isInspectRequest(request)) return answerInspectRequest(request, current.playable())
  switch (request.type) {
    case 'catalogue':
      return rules.catalogue()
    case 'conflicts':
      return rules.conflictsIn(request.rules)
    case 'preview':
      return rules.preview(request.rules)
    case 'surprise':
      return surpriseMix(platform)
    case 'import-rules':
      return (await import('../files/readers')).importRules(request, rules.installedPacks)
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
      return library.page(request.search, request.offset)
    case 'moment':
      return current.playable().viewAt(request.ply)
    case 'export-game':
      return exportGame(current.game, request.format, platform.now())
    case 'import-begin':
      return importer.begin(request.fileName, request.size)
    case 'import-chunk':
      return importer.feed(request.content)
    case 'import-scan':
      return importer.scan()
    case 'import-list':
      return importer.page(request.search, request.offset)
    case 'import-cancel':
      return importer.close()
    case 'explain-move':
      return current.playable().at().explain(request.move)
    case 'read-move':
      return readTypedMove(current.playable().at(), request.text)
    case 'pack-moves':
      return packMoves(current.playable().at(), request.from)
    case 'label-ruling':
      return labelAt(current.playable(), request.ply, request.expected)
    case 'probe-game':
      return probeGame(current.playable().at())
  }
}
