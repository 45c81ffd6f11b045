import { compileFunction } from 'node:vm'
import ts from 'typescript'
import { expect, it } from 'vitest'
import * as engine from '../src'
import { readmeProgram } from './support/readme'

it("runs the README's code, and gets every result that it shows", () => {
  expect.assertions(readmeProgram.match(/→/g).length)
  const checked = readmeProgram.replace(/^(.+) \/\/ → (.+)$/gm, 'expect($1).toEqual($2)')
  const script = ts.transpile(checked, {
    module: ts.ModuleKind.CommonJS,
    target: ts.ScriptTarget.ES2022,
  })
  compileFunction(script, ['require', 'exports', 'expect'])(() => engine, {}, expect)
})
