// ESLint rules for the imports between our own files. They count type imports, which the usual
// plugins skip: a type that points the wrong way ties two folders together just as much.
import { readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import ts from 'typescript'

/** @typedef {import('eslint').Rule.RuleModule} RuleModule */

const ENDINGS = ['', '.ts', '.tsx', '/index.ts']

/** @type {(file: string) => boolean} */
const isFile = (file) => statSync(file, { throwIfNoEntry: false })?.isFile() ?? false

/**
 * The relative imports of a text, each with the path that it names and its place in the text.
 * @type {(file: string, text: string) => { target: string, pos: number }[]}
 */
const importsOf = (file, text) =>
  ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName, pos }) => {
      const named = path.resolve(path.dirname(file), fileName)
      return {
        target: ENDINGS.map((ending) => path.join(named + ending)).find(isFile) ?? named,
        pos,
      }
    })

/** @type {Map<string, { modified: number, targets: string[] }>} */
const known = new Map()

/**
 * What a file on disk imports. An editor keeps ESLint running, so a changed file is read again.
 * @type {(file: string) => string[]}
 */
function targetsOf(file) {
  const stats = /\.[jt]sx?$/.test(file) && statSync(file, { throwIfNoEntry: false })
  if (!stats) return []
  const earlier = known.get(file)
  if (earlier?.modified === stats.mtimeMs) return earlier.targets
  const targets = importsOf(file, readFileSync(file, 'utf8')).map(({ target }) => target)
  known.set(file, { modified: stats.mtimeMs, targets })
  return targets
}

/**
 * A chain of imports from one file to another, if there is one that avoids the files in `tried`.
 * @type {(from: string, to: string, tried: Set<string>) => string[] | null}
 */
function chain(from, to, tried) {
  if (from === to) return [to]
  if (tried.has(from)) return null
  tried.add(from)
  for (const next of targetsOf(from)) {
    const rest = chain(next, to, tried)
    if (rest) return [from, ...rest]
  }
  return null
}

/**
 * Reports each import of the linted file that `problemWith` has something to say about.
 * @type {(context: import('eslint').Rule.RuleContext, problemWith: (target: string) => string | null) => import('eslint').Rule.RuleListener}
 */
const checkImports = (context, problemWith) => ({
  Program() {
    const { filename, sourceCode } = context
    for (const { target, pos } of importsOf(filename, sourceCode.text)) {
      const message = problemWith(target)
      if (message) context.report({ message, loc: sourceCode.getLocFromIndex(pos) })
    }
  },
})

/** @type {RuleModule} */
const noCycle = {
  create(context) {
    const tried = new Set()
    return checkImports(context, (target) => {
      const cycle = chain(target, context.filename, tried)
      const names = cycle?.map((file) => path.relative(context.cwd, file).replaceAll(path.sep, '/'))
      return names ? `This import closes a cycle: ${names.join(' → ')}.` : null
    })
  },
}

/**
 * The name of what lies directly in `root` and holds a file. `null` for a file outside it.
 * @type {(root: string, file: string) => string | null}
 */
function partOf(root, file) {
  const folder = fileURLToPath(new URL(`../${root}`, import.meta.url))
  const [first = ''] = path.relative(folder, file).split(path.sep)
  return first === '..' ? null : path.parse(first).name
}

/**
 * Takes, by folder, the names of what lies directly in it. Each may import only those before it.
 * @type {RuleModule}
 */
const order = {
  meta: { schema: [{ type: 'object', additionalProperties: { type: 'string' } }] },
  create: (context) =>
    checkImports(context, (target) => {
      const [orders] = /** @type {[Record<string, string>]} */ (context.options)
      for (const [root, names] of Object.entries(orders)) {
        const parts = names.split(/\s+/)
        const [own, other] = [partOf(root, context.filename), partOf(root, target)]
        if (own === null) continue
        if (!parts.includes(own))
          return `Give "${own}" a place in the order of ${root}, in eslint.config.js.`
        if (other !== null && parts.indexOf(other) > parts.indexOf(own))
          return `In ${root}, "${own}" comes before "${other}", and so may not import it.`
      }
      return null
    }),
}

export const importRules = { rules: { 'no-cycle': noCycle, order } }
