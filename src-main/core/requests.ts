import * as z from 'zod/mini'
import { importRules } from './rules/import-rules'
import { surpriseMix } from './rules/mixes'
import type { RulesDesk } from './rules/rules-desk'
import type { Catalogue, ImportReport, Mix, StartPreview, TextFile } from './rules/rules-view'
import type { Platform } from './platform'
import type { GameShelf } from './saves/game-shelf'
import type { GameSummary } from './saves/game-summary'
import { parsePayload, rulesChoiceSchema } from './schemas'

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
  z.strictObject({ type: z.literal('saved-games') }),
])

/** Unlike an intent, a request leaves the game alone and has an answer of its own. */
export type Request = z.infer<typeof requestSchema>

export interface Answers {
  catalogue: Catalogue
  conflicts: readonly string[]
  preview: StartPreview
  surprise: Mix
  'import-rules': ImportReport
  'export-ruleset': TextFile
  'export-pack': TextFile
  'remove-pack': void
  'saved-games': readonly GameSummary[]
}

/** A refusal is a value, because IPC would wrap an error in words of its own. */
export type Answered<Type extends Request['type'] = Request['type']> =
  | { readonly answer: Answers[Type]; readonly refusal: null }
  | { readonly answer?: never; readonly refusal: string }

interface Sources {
  readonly rules: RulesDesk
  readonly games: GameShelf
  readonly platform: Platform
}

export async function answerRequest(
  payload: unknown,
  { rules, games, platform }: Sources,
): Promise<Answers[Request['type']]> {
  const request = parsePayload(requestSchema, payload)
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
      return importRules(request, rules.shelf)
    case 'export-ruleset':
      return rules.rulesetFile(request.rules)
    case 'export-pack':
      return rules.packFile(request.id)
    case 'remove-pack':
      return rules.shelf.remove(request.key)
    case 'saved-games':
      return games.summaries()
    default:
      return request satisfies never
  }
}
