// Checks each layer with its own globals. Unlike `tsc -p`, it does not check again what a layer imports.
import { fileURLToPath } from 'node:url'
import ts from 'typescript'

const LAYERS = [
  ...['engine', 'chess-rules', 'chess-rules/cli', 'relay', 'relay/server'],
  ...['src-main/core', 'src-main/desktop', 'src-main/browser', 'src-renderer', 'scripts'],
]

/** @type {(layer: string) => ts.Diagnostic[]} */
function problemsOf(layer) {
  const folder = fileURLToPath(new URL(`../${layer}`, import.meta.url))
  const { config, error } = ts.readConfigFile(`${folder}/tsconfig.json`, ts.sys.readFile)
  if (error) return [error]
  const { fileNames, options, errors } = ts.parseJsonConfigFileContent(config, ts.sys, folder)
  const program = ts.createProgram(fileNames, options)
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
