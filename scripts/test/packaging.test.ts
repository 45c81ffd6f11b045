import { readdirSync, readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { configurationFor } from '../../electron-builder'

const config = configurationFor({})

it('offers the app for game files on each system, and takes none over', () => {
  const typesOn = (system) =>
    [config.fileAssociations, config[system].fileAssociations].flatMap((types) => types ?? [])
  for (const system of ['mac', 'linux']) {
    expect(typesOn(system)).toMatchObject([
      { ext: 'pgn', rank: 'Alternate' },
      { ext: 'fen', rank: 'Alternate' },
    ])
  }
  expect(typesOn('win')).toEqual([])

  const script = readFileSync(config.nsis.include, 'utf8')
  for (const { ext } of typesOn('mac')) {
    expect(script).toContain(`!insertmacro joinOpenWith "${ext}"`)
    expect(script).toContain(`!insertmacro leaveOpenWith "${ext}"`)
  }
  expect(script).not.toMatch(/WriteReg\w+ \w+ "Software\\Classes\\\.[^\\"]+"/)
})

it('signs the Mac app ad hoc unless there is a certificate', () => {
  for (const env of [{}, { CSC_LINK: '' }])
    expect(configurationFor(env).mac).toMatchObject({ identity: '-', hardenedRuntime: false })
  expect(configurationFor({ CSC_LINK: 'certificate' }).mac).not.toHaveProperty('identity')
})

it('uploads each kind of installer that it builds, and builds none that drops the sandbox', () => {
  expect(config.linux.target).toEqual(['deb', 'tar.gz'])
  const workflow = readFileSync('.github/workflows/release.yml', 'utf8')
  const uploaded = [...workflow.matchAll(/release\/paratype-chess-\*\.(\S+)/g)].map(
    ([, end]) => end,
  )
  expect(uploaded).toEqual([...config.linux.target, config.mac.target.target, 'exe'])
})

it('has no two modules that a Mac or Windows would take for one', () => {
  const modules = ['src-main', 'src-renderer', 'engine/src', 'chess-rules/src', 'relay/src', 'e2e']
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
    )
    .map((path) => path.replace(/\.tsx?$/, ''))
  const spellings = new Map(modules.map((path) => [path.toLowerCase(), path]))
  expect(modules.filter((path) => spellings.get(path.toLowerCase()) !== path)).toEqual([])
})
