import type { VariantPage } from '@paratype/chess'
import * as z from 'zod/mini'
import {
  MAX_CHUNK_BYTES,
  type ExportedGame,
  type ImportPage,
  type ImportProgress,
  type TextFile,
} from './files-view'
import { inspectRequests, type InspectAnswers } from './inspect-requests'
import type { DeletedGame, LibraryPage } from './library-view'
import type {
  Catalogue,
  ImportedSection,
  ImportReport,
  Mix,
  NamedTrial,
  StartPreview,
} from './rules-view'
import { rulingRequests, type RulingAnswers } from './ruling-requests'
import { parsePayload, rulesChoiceSchema, rulesDraftSchema } from './schemas'
import { setupRequests, type SetupAnswers } from './setup-requests'

const count = z.int().check(z.nonnegative())
const page = { search: z.optional(z.string()), offset: z.optional(count) }

const requestSchema = z.discriminatedUnion('type', [
  // Loads the code for the requests that few players make before their first move.
  z.strictObject({ type: z.literal('preload') }),
  z.strictObject({ type: z.literal('catalogue') }),
  z.strictObject({ type: z.literal('conflicts'), rules: rulesChoiceSchema }),
  z.strictObject({ type: z.literal('preview'), rules: rulesChoiceSchema }),
  // Without `rules`, of the game on the board.
  z.strictObject({ type: z.literal('variant-page'), rules: z.optional(rulesChoiceSchema) }),
  // Without `on`, the variant is drawn too.
  z.strictObject({ type: z.literal('surprise'), on: z.optional(rulesChoiceSchema) }),
  z.strictObject({ type: z.literal('keep-draft'), draft: rulesDraftSchema }),
  z.strictObject({
    type: z.literal('import-rules'),
    fileName: z.string(),
    content: z.instanceof(Uint8Array),
    replace: z.boolean(),
  }),
  z.strictObject({
    type: z.literal('import-section'),
    draft: z.unknown(),
    line: count,
    replace: z.boolean(),
  }),
  z.strictObject({ type: z.literal('export-ruleset'), rules: rulesChoiceSchema }),
  z.strictObject({ type: z.literal('export-pack'), id: z.string() }),
  z.strictObject({ type: z.literal('remove-pack'), key: z.string() }),
  z.strictObject({ type: z.literal('restore-pack'), key: z.string() }),
  z.strictObject({ type: z.literal('deleted-games') }),
  // A search finds dates as `locale` writes them.
  z.strictObject({ type: z.literal('library'), ...page, locale: z.optional(z.string()) }),
  // Of the game on the board.
  z.strictObject({ type: z.literal('try-packs') }),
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
  ...setupRequests,
  ...rulingRequests,
  ...inspectRequests,
])

/** Unlike an intent, a request leaves the game alone and has an answer of its own. */
export type Request = z.infer<typeof requestSchema>

export interface Answers extends SetupAnswers, RulingAnswers, InspectAnswers {
  preload: void
  catalogue: Catalogue
  conflicts: readonly string[]
  preview: StartPreview
  'variant-page': VariantPage
  surprise: Mix
  'keep-draft': void
  'import-rules': ImportReport
  'import-section': ImportedSection
  'export-ruleset': TextFile
  'export-pack': TextFile
  /** The key under which it can be restored. */
  'remove-pack': string
  'restore-pack': void
  'deleted-games': readonly DeletedGame[]
  library: LibraryPage
  'try-packs': readonly NamedTrial[]
  'export-game': ExportedGame
  'import-begin': void
  /** What the file turns out to hold. A variants.ini is for `import-rules`. */
  'import-chunk': 'games' | 'variants'
  'import-scan': ImportProgress
  'import-list': ImportPage
  'import-cancel': void
}

/** A refusal is a value, because IPC would wrap an error in words of its own. */
export type Answered<Type extends Request['type'] = Request['type']> =
  | { readonly answer: Answers[Type]; readonly refusal: null }
  | { readonly answer?: never; readonly refusal: string }

export function parseRequest(payload: unknown): Request {
  return parsePayload(requestSchema, payload)
}
