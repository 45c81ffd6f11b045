import { MIN_OPPORTUNITIES } from '../src/measure/probe'
import type { Survey, Total } from '../src/measure/survey'
import type { Terminal } from './terminal'

export interface Hit {
  readonly file: string
  /** From 1, like `ply`. */
  readonly game: number
  readonly ply: number
  readonly move: string
  readonly san: string
}

type Totals = ReturnType<Survey['totals']>

export interface ProbeReport extends Totals {
  readonly version: 1
  readonly rulesets?: (Totals & { readonly ruleset: string })[]
  readonly trace?: { readonly name: string; readonly hits: Hit[] }
  /** `game` is `null` where the rest of a file could not be read. */
  readonly skipped: {
    readonly file: string
    readonly game: number | null
    readonly error: string
  }[]
}

const HEADINGS = ['', 'games', 'hits', 'opportunities', 'taken', 'rate']

function cells(label: string, { games, hits, opportunities, taken, rate }: Total): string[] {
  const percent = rate === null ? '-' : `${(100 * rate).toFixed(1)}%`
  return [label, ...[games, hits, opportunities, taken].map(String), percent]
}

function printTotals(terminal: Terminal, title: string, totals: Totals): void {
  const { games, plies, packs, neverMatched } = totals
  const rows = packs.flatMap((pack) => [
    cells(`${pack.id} (on in ${pack.gamesOn})`, pack),
    ...pack.productions
      .filter(({ name }) => !neverMatched.includes(name))
      .map((production) => cells(`  ${production.name}`, production)),
  ])
  const table = [HEADINGS, ...rows]
  const widths = HEADINGS.map((_, i) => Math.max(...table.map((row) => row[i]?.length ?? 0)))
  const align = (cell: string, i: number): string =>
    cell[i === 0 ? 'padEnd' : 'padStart'](widths[i] ?? 0)
  terminal.out(`${title}: ${games} ${games === 1 ? 'game' : 'games'}, ${plies} plies`)
  for (const row of table) terminal.out(row.map(align).join('  '))
  terminal.out(`Never matched: ${neverMatched.join(', ') || 'none'}`, '')
}

export function printProbe(terminal: Terminal, report: ProbeReport): void {
  if (report.games > 0) {
    for (const group of report.rulesets ?? [{ ...report, ruleset: 'All rules' }]) {
      printTotals(terminal, group.ruleset, group)
    }
    terminal.out(`No rate is given below ${MIN_OPPORTUNITIES} opportunities.`)
  }
  if (report.trace) terminal.out('', `Hits of ${report.trace.name}: ${report.trace.hits.length}`)
  for (const { file, game, ply, move, san } of report.trace?.hits ?? []) {
    terminal.out(`${file}, game ${game}, ply ${ply}, ${move}: ${san}`)
  }
  for (const { error } of report.skipped) terminal.error(`Skipped: ${error}`)
}
