import { runnerImport, type Plugin } from 'vite'
import { workspaceAliases } from '../workspace-aliases.js'

interface Fact {
  readonly attr: string
  readonly value: Readonly<Record<string, unknown>>
}

/** Facts of one attribute that follow each other, as a column for each field. That compresses best. */
function tablesOf(facts: readonly Fact[]): [string, Record<string, unknown[]>][] {
  const tables: [string, Record<string, unknown[]>][] = []
  for (const { attr, value } of facts) {
    if (tables.at(-1)?.[0] !== attr) tables.push([attr, {}])
    const [, columns = {}] = tables.at(-1) ?? []
    for (const [field, cell] of Object.entries(value)) (columns[field] ??= []).push(cell)
  }
  return tables
}

export const moduleOfFacts = (facts: readonly Fact[]): string => `
  export const chessFacts = () => ${JSON.stringify(tablesOf(facts))}.flatMap(([attr, columns]) =>
    Object.values(columns)[0].map((_, row) => ({
      attr,
      value: Object.fromEntries(Object.entries(columns).map(([field, cells]) => [field, cells[row]])),
    })),
  )`

/**
 * Works out the facts of standard chess while building. They are a quarter of the size of the code
 * that makes them from a declaration, which the first load can then do without.
 */
export const inlineChessFacts: Plugin = {
  name: 'inline-chess-facts',
  apply: 'build',
  load: {
    filter: { id: /\/variants\/chess-facts\.ts$/ },
    async handler(id) {
      const { module } = await runnerImport<{ chessFacts(): Fact[] }>(id, {
        resolve: { alias: workspaceAliases },
      })
      return moduleOfFacts(module.chessFacts())
    },
  },
}
