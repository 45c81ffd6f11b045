// Checks each layer with its own globals. Unlike `tsc -p`, it does not check again what a layer imports.
import { fileURLToPath } from 'node:url'
import ts from 'typescript'

const LAYERS = [
  ...['engine', 'chess-rules', 'chess-rules/cli', 'relay', 'relay/server'],
  ...['src-main/core', 'src-main/desktop', 'src-main/browser'],
  ...['src-preload', 'src-renderer', 'scripts'],
]

/** @type {Map<string, ts.SourceFile | undefined>} */
const parsed = new Map()

/**
 * Most files are in several layers' programs, and are parsed once for all.
 * @type {(options: ts.CompilerOptions) => ts.CompilerHost}
 */
function sharingHost(options) {
  const host = ts.createCompilerHost(options)
  return {
    ...host,
    getSourceFile(name, ...rest) {
      if (!parsed.has(name)) parsed.set(name, host.getSourceFile(name, ...rest))
      return parsed.get(name)
    },
  }
}

/** @type {(layer: string) => ts.Diagnostic[]} */
function problemsOf(layer) {
  const folder = fileURLToPath(new URL(`../${layer}`, import.meta.url))
  const { config, error } = ts.readConfigFile(`${folder}/tsconfig.json`, ts.sys.readFile)
  if (error) return [error]
  const { fileNames, options, errors } = ts.parseJsonConfigFileContent(config, ts.sys, folder)
  const program = ts.createProgram(fileNames, options, sharingHost(options))
  return [
    ...errors,
    ...program.getOptionsDiagnostics(),
    ...program.getGlobalDiagnostics(),
    ...program.getSyntacticDiagnostics(),
    ...fileNames.flatMap((name) => program.getSemanticDiagnostics(program.getSourceFile(name))),
  ]
}

const problems = LAYERS.flatMap(problemsOf)
console.log(
  ts.formatDiagnostics(problems, {
    getCanonicalFileName: (name) => name,
    getCurrentDirectory: ts.sys.getCurrentDirectory,
    getNewLine: () => '\n',
  }) || `The types of ${LAYERS.length} layers are sound.`,
)
process.exitCode = problems.length > 0 ? 1 : 0
