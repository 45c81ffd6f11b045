// Uses the tarball as a stranger would: from an empty folder, by import, by require and by tsc.
import { buildSync } from 'esbuild'
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'

const MAX_BYTES = 50_000
const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc')
const ENGINE = fileURLToPath(new URL('..', import.meta.url))

const CONSUMER = `
import { ruleBuilder, Session } from '@paratype/rete'

const schema = { facts: { hp: 'number' }, derived: { down: 'id' } } as const
const rules = [ruleBuilder(schema)('down').has('?id', 'hp', 0).derive('down', '?id')]
const session = new Session({ schema, rules, autoFire: true })
session.insert('orc', 'hp', 0)
session.insert('orc', 'hp', 5)
session.rewind(1)
console.log(session.values('down').join(), session.hash().length)

// @ts-expect-error Types that had decayed to any would allow this.
export const misuse = () => session.insert('orc', 'hp', 'none')
`

const folder = mkdtempSync(join(tmpdir(), 'rete-package-'))

function run(command, args, cwd = folder) {
  try {
    return execFileSync(command, args, { cwd, encoding: 'utf8' }).trim()
  } catch (error) {
    console.error(error.stdout)
    throw error
  }
}

const node = (...args) => run(process.execPath, args)
const npm = (args, cwd) => run(process.execPath, [process.env.npm_execpath, ...args], cwd)

function install() {
  npm(['pack', '--silent', '--pack-destination', folder], ENGINE)
  const [tarball] = readdirSync(folder)
  writeFileSync(join(folder, 'package.json'), '{ "private": true }')
  npm(['install', '--no-audit', '--no-fund', '--prefer-offline', `./${tarball}`])
  for (const file of ['LICENSE', 'README.md', 'SPEC.md']) {
    assert(existsSync(join(folder, 'node_modules/@paratype/rete', file)), `${file} is missing.`)
  }
  assert.equal(node('-p', 'require("@paratype/rete/rule.schema.json").type'), 'object')
}

function runConsumers() {
  const sources = ['consumer.mts', 'consumer.cts']
  for (const source of sources) writeFileSync(join(folder, source), CONSUMER)
  node(TSC, '--strict', '--module', 'node16', '--target', 'es2022', ...sources)
  assert.equal(node('consumer.mjs'), 'orc 64')
  // Node can require an ES module, which would hide a dependency that other loaders cannot load.
  assert.equal(node('--no-experimental-require-module', 'consumer.cjs'), 'orc 64')
}

function bundledBytes() {
  const { outputFiles } = buildSync({
    stdin: { contents: 'export * from "@paratype/rete"', resolveDir: folder },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  })
  return gzipSync(outputFiles[0].contents).length
}

try {
  install()
  runConsumers()
  const bytes = bundledBytes()
  assert(bytes < MAX_BYTES, `${bytes} bytes is over the limit of ${MAX_BYTES}.`)
  console.log(`import, require and types work. Minified and gzipped: ${bytes} bytes.`)
} finally {
  rmSync(folder, { recursive: true })
}
