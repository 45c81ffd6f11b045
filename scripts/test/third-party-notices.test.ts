import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'vite'
import { afterAll, expect, test } from 'vitest'
import { thirdPartyNotices } from '../../build/third-party-notices'

const root = mkdtempSync(join(tmpdir(), 'paratype-notices-'))
afterAll(() => rmSync(root, { recursive: true }))

function install(name: string, license: string): void {
  const folder = join(root, 'node_modules', name)
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name, version: '1.2.3', license }))
  writeFileSync(join(folder, 'index.js'), `console.log('${name}')`)
  writeFileSync(join(folder, 'LICENSE.md'), `The terms of ${name}`)
}

async function noticesWith(name: string): Promise<string> {
  const input = join(root, 'entry.js')
  writeFileSync(input, `import '${name}'`)
  const plugins = thirdPartyNotices()
  await build({ root, plugins, logLevel: 'silent', build: { rolldownOptions: { input } } })
  return readFileSync(join(root, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8')
}

test('the notices hold what is bundled, and bundling GPL code fails the build', async () => {
  install('@some/library', '(MIT OR GPL-2.0)')
  install('copyleft', 'GPL-3.0-or-later')

  const notices = await noticesWith('@some/library')
  expect(notices).toContain('@some/library 1.2.3 (')
  expect(notices).toContain('The terms of @some/library')
  expect(notices).toContain('Cburnett')
  expect(notices).not.toContain('copyleft')

  await expect(noticesWith('copyleft')).rejects.toThrow('copyleft is bundled, but has GPL-3.0')
})
