// What is chosen on the rules screen is stored, so that it survives a reload and a restart.
import { rulesDraftSchema, type RulesDraft } from '../api/schemas'
import type { Platform } from '../platform/platform'

const KEY = 'next-rules.json'

/** One that cannot be read costs only itself: the screen starts from the game on the board. */
export async function readDraft({ storage }: Platform): Promise<RulesDraft | null> {
  try {
    return rulesDraftSchema.parse(JSON.parse((await storage.read(KEY)) ?? ''))
  } catch {
    return null
  }
}

export const keepDraft = (draft: RulesDraft, { storage }: Platform): Promise<void> =>
  storage.write(KEY, `${JSON.stringify(draft)}\n`)
