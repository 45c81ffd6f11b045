import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'
import { run } from '../cli/program'

/** A folder that lasts as long as the test file that asks for it. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'paratype-cli-'))
  afterAll(() => rmSync(folder, { recursive: true }))
  function file(name, content) {
    writeFileSync(join(folder, name), content)
    return join(folder, name)
  }
  return { folder, file }
}

export async function paratype(...args) {
  const [out, error] = [[], []]
  const status = await run(args, {
    out: (line) => out.push(line),
    error: (line) => error.push(line),
  })
  return { status, out: out.join('\n'), error: error.join('\n') }
}
