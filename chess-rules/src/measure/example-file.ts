import * as z from 'zod/mini'
import { decodeText } from '../formats/decode-text'
import { parseJson } from '../formats/json'
import { namedRules, requireVersionFor } from '../formats/named-rules'
import { exampleFormat, parseWith, refuseNewerVersion, requireVerdict } from '../packs/format'
import { RulesError } from '../vocabulary/errors'
import type { Example } from '../vocabulary/pack'
import { DEFAULT_VARIANT } from '../vocabulary/variant'
import { OWN_VARIANT } from './label'

export const MAX_EXAMPLE_BYTES = 256 * 1024

/** An example, and the rules that were on when it was labelled. */
export interface Labelled {
  /** A built-in one's ID, or `OWN_VARIANT`. A bare example names none. */
  readonly variant?: string
  readonly presets: readonly string[]
  readonly example: Example
}

// A label may hold a whole game, which is more than a pack's own examples may.
const longExample = z.extend(exampleFormat, { moves: z.optional(z.array(z.string())) })

const labelFormat = z.strictObject({
  version: z.literal([1, 2]),
  variant: z.optional(z.string()),
  presets: z._default(z.array(z.string()), []),
  example: longExample,
})

function parseLabel(
  json: unknown,
): Omit<Labelled, 'example'> & { example: z.infer<typeof longExample> } {
  const label = parseWith(labelFormat, json)
  requireVersionFor(label)
  const isOwn = label.variant === OWN_VARIANT
  const { variant = DEFAULT_VARIANT, presets } = namedRules(
    isOwn ? undefined : label.variant,
    label.presets,
  )
  return { variant: isOwn ? OWN_VARIANT : variant, presets, example: label.example }
}

/** Reads what `labelRuling` writes, or one example as it stands in a pack. */
export function parseExampleFile(content: Uint8Array, fileName: string): Labelled {
  try {
    if (content.length > MAX_EXAMPLE_BYTES) {
      throw new Error(`The file is larger than the limit of ${MAX_EXAMPLE_BYTES / 1024} KB.`)
    }
    const json = parseJson(decodeText(content))
    refuseNewerVersion(json)
    const has = (key: string): boolean => typeof json === 'object' && json !== null && key in json
    if (has('examples')) throw new Error('It holds a pack, and not an example.')
    const { example, ...rules } = has('version')
      ? parseLabel(json)
      : { presets: [], example: parseWith(longExample, json) }
    requireVerdict(example, 'the example')
    return { ...rules, example: example as Example }
  } catch (cause) {
    throw new RulesError(`${fileName}: ${(cause as Error).message}`, { cause })
  }
}
