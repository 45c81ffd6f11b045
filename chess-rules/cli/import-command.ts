import { existsSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Command } from 'commander'
import {
  decodeText,
  INI_LIMITS,
  iniSections,
  makePackFile,
  RulesError,
  type IniSection,
  type Pack,
} from '../src'
import { finished } from '../src/formats/ini'
import { inputName, linesOf, readInput, Refused, UsageError, type Terminal } from './terminal'

interface ImportFlags {
  readonly out?: string
  readonly json?: boolean
}

async function chosenSections(path: string, names: readonly string[]): Promise<IniSection[]> {
  const bytes = await readInput(path, INI_LIMITS.bytes)
  if (bytes.length > INI_LIMITS.bytes)
    throw new RulesError(
      `${inputName(path)} is larger than the limit of ${INI_LIMITS.bytes / 1024 ** 2} MB.`,
    )
  const sections = iniSections(decodeText(bytes))
  const missing = names.find((name) => !sections.some(({ id }) => id === name))
  if (missing !== undefined) throw new UsageError(`${inputName(path)} has no section "${missing}".`)
  return sections.filter(({ id }) => names.length === 0 || names.includes(id))
}

/** A file that is there may have productions added to it, so it is never replaced. */
async function save(folder: string, pack: Pack): Promise<string | null> {
  const path = join(folder, `${pack.id}.json`)
  try {
    await mkdir(folder, { recursive: true })
    if (existsSync(path)) return null
    await writeFile(path, makePackFile(pack), { flag: 'wx' })
    return path
  } catch (cause) {
    throw new UsageError(
      `Cannot write ${path}: ${(cause as NodeJS.ErrnoException).code ?? 'it failed'}.`,
      { cause },
    )
  }
}

async function importSections(
  terminal: Terminal,
  path: string,
  names: string[],
  { out, json }: ImportFlags,
): Promise<void> {
  const results = (await chosenSections(path, names)).map(finished)
  const packs = results.flatMap((result) => ('pack' in result ? result.pack : []))
  const [only] = results.length === 1 && out === undefined ? packs : []
  if (json) terminal.out(...linesOf(JSON.stringify(results, null, 2)))
  else if (only) return terminal.out(...linesOf(makePackFile(only)))

  for (const result of results) {
    if ('error' in result) {
      terminal.error(`${result.id}: ${result.error}`)
      continue
    }
    const written = out === undefined ? undefined : await save(out, result.pack)
    if (written === null)
      terminal.error(
        `${result.id}: ${result.pack.id}.json is in ${out} already, and is left as it is.`,
      )
    else if (!json)
      terminal.out(`${result.id}: ${written ? `written to ${written}` : 'can be imported'}.`)
  }
  if (!json && results.length > 1) {
    const hint =
      out === undefined && packs.length > 0
        ? ' Name one to print its pack, or give --out FOLDER.'
        : ''
    terminal.out(`${packs.length} of ${results.length} sections can be played.${hint}`)
  }
  if (packs.length === 0 || (names.length > 0 && packs.length < results.length)) throw new Refused()
}

export function addImportCommand(rules: Command, terminal: Terminal): void {
  rules
    .command('import')
    .description(
      "turn sections of Fairy-Stockfish's variants.ini into packs; one is printed, and many are listed",
    )
    .argument('<file>', 'a variants.ini, or - for standard input')
    .argument('[sections...]', 'the names of the sections to import; the default is all')
    .option('--out <folder>', 'write each pack there, as ID.json')
    .option('--json', "print each section's pack or error as JSON")
    .action((path: string, names: string[], flags: ImportFlags) =>
      importSections(terminal, path, names, flags),
    )
}
