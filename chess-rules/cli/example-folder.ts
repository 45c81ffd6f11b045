import { basename } from 'node:path'
import { RulesError } from '../src'
import { MAX_EXAMPLE_BYTES, parseExampleFile, type Labelled } from '../src/measure/example-file'
import { rulingOn, type Ruling } from '../src/measure/scoring'
import { DEFAULT_VARIANT } from '../src/vocabulary/variant'
import { digestOf } from './digest'
import { filesAt, type Rules } from './inputs'
import { readInput } from './terminal'

export const RULES_BESIDE =
  'the other rules to play under, instead of the presets each example names'

export interface ExampleFolder {
  readonly examples: (Labelled & { readonly file: string })[]
  /** Why each of the other files could not be read. */
  readonly unreadable: string[]
  /** The same for the same examples, whatever their files are called. */
  readonly digest: string
}

export async function readExamples(folder: string): Promise<ExampleFolder> {
  const [examples, unreadable, digests]: [ExampleFolder['examples'], string[], string[]] = [
    [],
    [],
    [],
  ]
  for (const path of await filesAt([folder], /\.json$/i)) {
    try {
      const labelled = parseExampleFile(await readInput(path, MAX_EXAMPLE_BYTES), path)
      examples.push({ ...labelled, file: basename(path) })
      const { variant = DEFAULT_VARIANT, ...rest } = labelled
      digests.push(digestOf(variant === DEFAULT_VARIANT ? rest : labelled))
    } catch (error) {
      if (!(error instanceof RulesError)) throw error
      unreadable.push(error.message)
    }
  }
  return { examples, unreadable, digest: digestOf(digests.sort()) }
}

export function rulingUnder(tested: Rules, beside: Rules, { example }: Labelled): Ruling {
  const packs = [...tested.packs, ...beside.packs]
  const needed = packs.flatMap(({ requires }) => requires)
  return rulingOn(example, { presets: [...tested.presets, ...beside.presets, ...needed], packs })
}
