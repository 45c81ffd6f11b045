import { probeGame } from '@paratype/chess'
import { isInspectRequest } from '../api/inspect-requests'
import { parseRequest, type Answers, type Request } from '../api/requests'
import { exportGame } from '../files/export-game'
import type { Importer } from '../files/importer'
import type { Platform } from '../platform/platform'
import { surpriseMix } from '../rules/mixes'
import type { RulesDesk } from '../rules/rules-desk'
import { answerInspectRequest } from '../rulings/inspection'
import { labelAt } from '../rulings/label'
import { packMoves } from '../rulings/pack-moves'
import { readTypedMove } from '../rulings/typed-move'
import type { Library } from '../saves/library'
import type { GameTable } from './game-table'

interface Sources {
  readonly rules: RulesDesk
  readonly library: Library
  readonly importer: Importer
  readonly table: GameTable
  readonly platform: Platform
}

export async function answerRequest(
  payload: unknown,
  { rules, library, importer, table, platform }: Sources,
): Promise<Answers[Request['type']]> {
  const request = parseRequest(payload)
  if (isInspectRequest(request)) return answerInspectRequest(request, table.playable())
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
      return (await import('../files/readers')).importRules(request, rules.shelf)
    case 'export-ruleset':
      return rules.rulesetFile(request.rules)
    case 'export-pack':
      return rules.packFile(request.id)
    case 'remove-pack':
      return rules.shelf.remove(request.key)
    case 'restore-pack':
      return rules.shelf.restore(request.key)
    case 'deleted-games':
      return library.deleted()
    case 'library':
      return library.page(request.search, request.offset)
    case 'moment':
      return table.playable().viewAt(request.ply)
    case 'export-game':
      return exportGame(table.game, request.format, platform.now())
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
      return table.playable().at().explain(request.move)
    case 'read-move':
      return readTypedMove(table.playable().at(), request.text)
    case 'pack-moves':
      return packMoves(table.playable().at(), request.from)
    case 'label-ruling':
      return labelAt(table.playable(), request.ply, request.expected)
    case 'probe-game':
      return probeGame(table.playable().at())
  }
}
