import { fileURLToPath } from 'node:url'
import ts from 'typescript'
import { describe, expect, it } from 'vitest'
import { readmeProgram } from './support/readme'

const PRELUDE = `
import { call, ruleBuilder, Session, type Actions } from '@paratype/rete'
const schema = {
  facts: { hp: 'number', name: 'string', at: { x: 'number', y: 'number' }, bag: ['string'] },
  events: { hit: 'number' },
  derived: { down: 'id', spot: { x: 'number', y: 'number' } },
} as const
const registry = {
  predicates: { odd: (n: number) => n % 2 === 1 },
  functions: { label: (n: number) => String(n) },
  handlers: { heal: ({ hp }: { hp: number }, { insert }: Actions<typeof schema>) => insert(1, 'hp', hp) },
}
const start = ruleBuilder(schema, registry)('r')
const hp = start.has('?id', 'hp', '?hp')
const session = new Session({ schema, registry })
`

/** Each case compiles with the left of «right|wrong», and must fail with the other. */
const CASES = {
  'an unknown attribute in an insert': `session.insert(1, «'hp'|'hq'», 1)`,
  'an unknown attribute in a rule': `start.when(«'down'|'up'»)`,
  'an insert of a derived attribute': `session.insert(1, «'hp'|'down'», 1)`,
  'a wrong value type in an insert': `session.insert(1, 'hp', «1|'one'»)`,
  'a wrong value type in a pattern': `start.has('?id', 'hp', «1|'one'»)`,
  'a wrong element type': `start.when('bag', { has: «'key'|1» })`,
  'an unknown field': `start.when('at', { «x|z»: '?v' })`,
  'a join of a number with a string': `hp.has('?other', «'hp'|'name'», '?hp')`,
  'an unbound variable in a test': `hp.test('odd', «'?hp'|'?mp'»)`,
  'an unbound variable in a derived fact': `hp.derive('down', «'?id'|'?who'»)`,
  'an unbound variable in an aggregate': `start.sum('?n', (c) => c.when('hp', '?v').each(«'?v'|'?w'»))`,
  'a variable that only a NOT binds': `start.«when|not»('hp', '?v').test('odd', '?v')`,
  'a variable bound twice': `hp.let(«'?more'|'?hp'», 'add', '?hp', 1)`,
  'a sum of strings': `start.sum('?n', (c) => c.when(«'hp'|'name'», '?v').each('?v'))`,
  'an argument of the wrong type': `start.when(«'hp'|'name'», '?v').test('odd', '?v')`,
  'a missing argument': `hp.test('lt', '?hp'«, 1|»)`,
  'a missing field in a derived fact': `hp.derive('spot', { x: '?hp'«, y: 0|» })`,
  'an unknown handler': `hp.run(«'heal'|'harm'»)`,
  'a handler that needs another binding': `start.when('hp', «'?hp'|'?mp'»).run('heal')`,
  'a wrong value type in an event': `session.insert(1, 'hit', «1|'one'»)`,
  'a variable that one alternative lacks': `start.or((c) => c.when('hp', '?v'), (c) => c.when('hit', «'?v'|'?w'»)).test('odd', '?v')`,
  'a variable that alternatives type apart': `start.or((c) => c.when('hp', '?v'), (c) => c.when(«'hit'|'name'», '?v')).test('odd', '?v')`,
  'a spread of alternatives': `start.or(...[1, 2].map((n) => (c: typeof start) => c.has('?id', 'hp', n))).derive('down', «'?id'|'?di'»)`,
  'an unknown function in an expression': `hp.when('hp', call(«'add'|'ad'», '?hp', 1))`,
  'an expression of the wrong type': `hp.when(«'name'|'hp'», call('label', '?hp'))`,
  'an unbound variable deep in an expression': `hp.test('odd', call('add', 1, call('add', «'?hp'|'?mp'», 1)))`,
  'a wrong expression in a derived field': `hp.derive('spot', { x: call(«'add', 1, |'label', »'?hp'), y: 0 })`,
  'a query result of the wrong type': `session.query(hp.query())?.hp.«toFixed|trim»()`,
  'a filter on an unknown binding': `session.queryAll(hp.query(), { «hp|mp»: 1 })`,
}

/** Code that does not compile, and what the compiler says of it. */
const WORDED = [
  [`start.when('hp', '?mp').run('heal')`, 'heal wants ?hp, which the rule does not bind'],
  [`start.when('name', '?hp').run('heal')`, 'heal wants another type of ?hp'],
  [`hp.runFinally('heal')`, 'heal wants one match, and thenFinally gives a list'],
  [`start.test('odd', '?hp')`, '?hp is not bound'],
  [`start.test('lt', '?hp', 1)`, '?hp is not bound'],
  [`hp.test('lt', '?hp')`, 'Expected 3 arguments'],
  [`ruleBuilder(schema, {})('r').run('heal')`, 'was given no handlers'],
  [`hp.derive('spot', call('label', 1))`, 'bind it with let'],
  [`hp.let('?hp', 'add', 1, 1)`, '?hp is already bound'],
  [`hp.when('name', '?hp')`, '?hp holds another type'],
  [`hp.when('hp', call('label', 1))`, 'label gives another type'],
  [`start.when('at', { z: 1 })`, 'there is no field z'],
]

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url)).replaceAll('\\', '/')
const variant = (side) =>
  PRELUDE +
  Object.values(CASES)
    .join('\n')
    .replace(/«(.*?)\|(.*?)»/g, side)
const sources = new Map([
  [pathOf('right.ts'), variant('$1')],
  [pathOf('wrong.ts'), variant('$2')],
  [pathOf('worded.ts'), PRELUDE + WORDED.map(([code]) => code).join('\n')],
  [pathOf('readme.ts'), readmeProgram],
  [pathOf('typing.ts'), `${PRELUDE}session.insert(1, '')\nstart.when('')`],
])
const { config } = ts.readConfigFile(pathOf('../../tsconfig.json'), ts.sys.readFile)
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, pathOf('../..'))
const readFile = (path) => sources.get(path) ?? ts.sys.readFile(path)
const editor = ts.createLanguageService({
  getCompilationSettings: () => options,
  getScriptFileNames: () => [...sources.keys()],
  getScriptVersion: () => '1',
  getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(readFile(path) ?? ''),
  getCurrentDirectory: () => pathOf('../..'),
  getDefaultLibFileName: ts.getDefaultLibFilePath,
  fileExists: ts.sys.fileExists,
  readFile,
})

const errorsIn = (name) =>
  editor.getSemanticDiagnostics(pathOf(name)).map(({ file, start, messageText }) => ({
    line: file.getLineAndCharacterOfPosition(start).line,
    text: ts.flattenDiagnosticMessageText(messageText, '\n'),
  }))

describe('the compiler', () => {
  it.each(['right.ts', 'readme.ts'])('accepts %s', (name) => {
    expect(errorsIn(name)).toEqual([])
  })

  const firstLine = PRELUDE.split('\n').length - 1
  it.each(Object.keys(CASES).map((name, i) => [name, firstLine + i]))('rejects %s', (_, line) => {
    expect(errorsIn('wrong.ts').map((error) => error.line)).toContain(line)
  })

  it.each(WORDED.map(([, words], i) => [words, firstLine + i]))('says "%s"', (words, line) => {
    expect(errorsIn('worded.ts').find((error) => error.line === line).text).toContain(words)
  })
})

it.each([
  ["session.insert(1, '", ['at', 'bag', 'hit', 'hp', 'name']],
  ["start.when('", ['at', 'bag', 'down', 'hit', 'hp', 'name', 'spot']],
])('completes attribute names after %s', (typed, names) => {
  const path = pathOf('typing.ts')
  const { entries } = editor.getCompletionsAtPosition(
    path,
    sources.get(path).indexOf(typed) + typed.length,
    {},
  )
  expect(entries.map(({ name }) => name).sort()).toEqual(names)
})
