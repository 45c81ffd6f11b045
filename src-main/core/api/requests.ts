import * as z from 'zod/mini'
import type { GameTable } from '../app/game-table'
import { exportGame, type ExportedGame } from '../files/export-game'
import {
  MAX_CHUNK_BYTES,
  type Importer,
  type ImportPage,
  type ImportProgress,
} from '../files/importer'
import type { Platform } from '../platform/platform'
import { surpriseMix } from '../rules/mixes'
import type { RulesDesk } from '../rules/rules-desk'
import {
  answerInspectRequest,
  inspectRequests,
  isInspectRequest,
  type InspectAnswers,
} from '../rulings/inspection'
import { answerRulingRequest, rulingRequests, type RulingAnswers } from '../rulings/requests'
import type { DeletedGame, Library, LibraryPage } from '../saves/library'
import type { Catalogue, ImportReport, Mix, StartPreview, TextFile } from './rules-view'
import { parsePayload, rulesChoiceSchema } from './schemas'
import type { PastView } from './view'

const count = z.int().check(z.nonnegative())
const page = { search: z.optional(z.string()), offset: z.optional(count) }

const requestSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('catalogue') }),
  z.strictObject({ type: z.literal('conflicts'), rules: rulesChoiceSchema }),
  z.strictObject({ type: z.literal('preview'), rules: rulesChoiceSchema }),
  z.strictObject({ type: z.literal('surprise') }),
  z.strictObject({
    type: z.literal('import-rules'),
    fileName: z.string(),
    content: z.instanceof(Uint8Array),
    replace: z.boolean(),
  }),
  z.strictObject({ type: z.literal('export-ruleset'), rules: rulesChoiceSchema }),
  z.strictObject({ type: z.literal('export-pack'), id: z.string() }),
  z.strictObject({ type: z.literal('remove-pack'), key: z.string() }),
  z.strictObject({ type: z.literal('restore-pack'), key: z.string() }),
  z.strictObject({ type: z.literal('deleted-games') }),
  z.strictObject({ type: z.literal('library'), ...page }),
  z.strictObject({ type: z.literal('moment'), ply: count }),
  z.strictObject({ type: z.literal('export-game'), format: z.enum(['pgn', 'json', 'fen']) }),
  z.strictObject({
    type: z.literal('import-begin'),
    fileName: z.string(),
    size: z.optional(count),
  }),
  z.strictObject({
    type: z.literal('import-chunk'),
    content: z.instanceof(Uint8Array).check(z.refine(({ length }) => length <= MAX_CHUNK_BYTES)),
  }),
  z.strictObject({ type: z.literal('import-scan') }),
  z.strictObject({ type: z.literal('import-list'), ...page }),
  z.strictObject({ type: z.literal('import-cancel') }),
  ...rulingRequests,
  ...inspectRequests,
])

/** Unlike an intent, a request leaves the game alone and has an answer of its own. */
export type Request = z.infer<typeof requestSchema>

export interface Answers extends RulingAnswers, InspectAnswers {
  catalogue: Catalogue
  conflicts: readonly string[]
  preview: StartPreview
  surprise: Mix
  'import-rules': ImportReport
  'export-ruleset': TextFile
  'export-pack': TextFile
  /** The key under which it can be restored. */
  'remove-pack': string
  'restore-pack': void
  'deleted-games': readonly DeletedGame[]
  library: LibraryPage
  moment: PastView
  'export-game': ExportedGame
  'import-begin': void
  'import-chunk': void
  'import-scan': ImportProgress
  'import-list': ImportPage
  'import-cancel': void
}

/** A refusal is a value, because IPC would wrap an error in words of its own. */
export type Answered<Type extends Request['type'] = Request['type']> =
  | { readonly answer: Answers[Type]; readonly refusal: null }
  | { readonly answer?: never; readonly refusal: string }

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
  const request = parsePayload(requestSchema, payload)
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
    default:
      return answerRulingRequest(request, table.playable())
  }
}
