import * as z from 'zod/mini'
import { decodeText } from '../formats/decode-text'
import { parseJson } from '../formats/json'
import { requirePreset } from '../packs/catalogue'
import { exampleFormat, parseWith, refuseNewerVersion, requireVerdict } from '../packs/format'
import { RulesError } from '../vocabulary/errors'
import type { Example } from '../vocabulary/pack'

export const MAX_EXAMPLE_BYTES = 256 * 1024

/** An example, and the presets that were on when it was labelled. */
export interface Labelled {
  readonly presets: readonly string[]
  readonly example: Example
}

// A label may hold a whole game, which is more than a pack's own examples may.
const longExample = z.extend(exampleFormat, { moves: z.optional(z.array(z.string())) })

const labelFormat = z.strictObject({
  version: z.literal(1),
  presets: z._default(z.array(z.string()), []),
  example: longExample,
})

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
    const { presets, example } = has('version')
      ? parseWith(labelFormat, json)
      : { presets: [], example: parseWith(longExample, json) }
    requireVerdict(example, 'the example')
    return { presets: presets.map((id) => requirePreset(id).id), example: example as Example }
  } catch (cause) {
    throw new RulesError(`${fileName}: ${(cause as Error).message}`, { cause })
  }
}
