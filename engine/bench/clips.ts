import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { cubes, edges, entities, guests, wounded } from './data'

const fact = (name, slots) =>
  `(${name} ${Object.entries(slots)
    .map(([slot, value]) => `(${slot} ${value})`)
    .join(' ')})`

const population = (size, attr) =>
  entities(size).flatMap(({ x, y, vx, vy }, e) => [
    fact(attr, { e, is: 0 }),
    fact('pos', { e, x, y }),
    fact('vel', { e, x: vx, y: vy }),
  ])

// Facts are parsed before the clock starts, and asserted by (reset).
const scripts = {
  manners: ({ size }) => ({
    files: ['manners'],
    facts: [
      ...guests(size).map((guest) => fact('guest', guest)),
      `(last (is ${size})) (count (is 1)) (cursor (id 1) (name 2)) (state (is start))`,
    ],
    timed: '(reset) (run)',
  }),
  closure({ size, edgeCount, acyclic }) {
    const all = edges(size, edgeCount, acyclic).map((edge, i) =>
      fact('edge', { ...edge, cut: i < edgeCount / 10 }),
    )
    return {
      files: ['closure'],
      facts: all,
      timed: `(reset) (run) (delayed-do-for-all-facts ((?e edge)) (eq ?e:cut true) (retract ?e)) (run)
        (assert ${all.slice(0, edgeCount / 10).join(' ')}) (run)`,
    }
  },
  everythingMoves: ({ size, ticks }) => ({
    files: ['motion', 'everything-moves'],
    facts: population(size, 'stamp'),
    untimed: '(reset)',
    timed: `(advance ${ticks})`,
  }),
  littleChanges: ({ size, ticks }) => ({
    files: ['motion', 'little-changes'],
    facts: population(size, 'hp'),
    untimed: '(reset) (run)',
    timed: `(advance ${size} ${wounded(size, ticks)
      .map(([first]) => first)
      .join(' ')})`,
    uncounted: 100 * ticks,
  }),
  labelling({ size }) {
    const { candidates, uses, links } = cubes(size)
    const facts = [
      ...candidates.map((candidate) => fact('alive', { candidate })),
      ...uses.map((use) => fact('use', use)),
      ...links.map((link) => fact('link', link)),
    ]
    return { files: ['labelling'], facts, timed: '(reset) (run)' }
  },
}

export const hasClips = () => !spawnSync('clips', [], { input: '(exit)\n' }).error

/** Debian's build answers (time) with the process's CPU time. */
export function runClips(kind, parameters) {
  const { files, facts, untimed = '', timed, uncounted = 0 } = scripts[kind](parameters)
  const constructs = files.map((name) =>
    readFileSync(new URL(`clips-rules/${name}.clp`, import.meta.url), 'utf8'),
  )
  for (let i = 0; i < facts.length; i += 500) {
    constructs.push(`(deffacts part${i} ${facts.slice(i, i + 500).join('\n')})`)
  }
  constructs.push(`(deffunction measure ()
    (bind ?empty (mem-used)) ${untimed} (printout t "bytes " (- (mem-used) ?empty) crlf)
    (bind ?start (time)) ${timed}
    (printout t "seconds " (- (time) ?start) crlf))`)
  const folder = mkdtempSync(join(tmpdir(), 'rete-bench-'))
  try {
    writeFileSync(join(folder, 'rules.clp'), constructs.join('\n'))
    writeFileSync(
      join(folder, 'run.bat'),
      '(load* rules.clp)\n(watch statistics)\n(measure)\n(exit)\n',
    )
    const { stdout } = spawnSync('clips', ['-f2', 'run.bat'], {
      cwd: folder,
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    })
    const seconds = /seconds (\S+)/.exec(stdout)?.[1]
    if (seconds === undefined) throw new Error(`CLIPS did not finish:\n${stdout.slice(0, 2000)}`)
    const fired = [...stdout.matchAll(/(\d+) rules fired/g)].reduce(
      (sum, [, n]) => sum + Number(n),
      0,
    )
    const bytes = Number(/bytes (\d+)/.exec(stdout)[1])
    return { cpuMs: 1000 * Number(seconds), firings: fired - uncounted, bytes }
  } finally {
    rmSync(folder, { recursive: true })
  }
}
