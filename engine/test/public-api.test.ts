import { readFileSync } from 'node:fs'
import ts from 'typescript'
import { expect, it } from 'vitest'
import * as engine from '../src'
import { rule } from './support/world'

const words = (text) => text.trim().split(/\s+/).sort()

it('exports these values', () => {
  expect(Object.keys(engine).sort()).toEqual(
    words(`Layer Session ruleBuilder RecursionLimitExceededError RuleError RuleFailedError
      SchemaError SessionError WorkLimitExceededError`),
  )
})

it('exports these types', () => {
  const text = readFileSync(new URL('../src/index.ts', import.meta.url), 'utf8')
  const names = ts
    .createSourceFile('index.ts', text, ts.ScriptTarget.Latest)
    .statements.flatMap(({ exportClause }) => exportClause.elements.map(({ name }) => name.text))
  expect(names.filter((name) => !(name in engine)).sort()).toEqual(
    words(`Actions Bindings Condition Fact GivenFact HistoryOptions Id Json LayerOptions LogEvent
      NetworkNode QueryChange Registry Rule RuleBuilder Schema SessionOptions Support TickReport
      Trace TypedRule ValueOf ValueType Why WhyNot`),
  )
})

it('gives a session these members', () => {
  expect(Object.getOwnPropertyNames(engine.Session.prototype).sort()).toEqual(
    words(`constructor tick seq work rules insert retract retractEntity addRule removeRule fire transact
      speculate get facts values query queryAll onTick onQuery why supports trace whyNot network hash
      getSince undo rewind fork replay`),
  )
})

it('gives a builder these members', () => {
  expect(Object.keys(rule('r')).sort()).toEqual(
    words(`draft has when lacks not exists none some test let count sum min max collect each quiet
      otherwise describe salience named derive run runFinally query`),
  )
})
