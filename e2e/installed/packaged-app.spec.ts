import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { expect } from '@playwright/test'
import manifest from '../../package.json' with { type: 'json' }
import { BoardDriver } from '../board-driver'
import { alternate, RoomDriver } from '../room-driver'
import { attach, run, test } from './outside-fixture'

const { productName, version } = manifest
const RELEASE = join(import.meta.dirname, '../../release')
const FUSES = {
  RunAsNode: '0',
  EnableNodeOptionsEnvironmentVariable: '0',
  EnableNodeCliInspectArguments: '0',
  GrantFileProtocolExtraPrivileges: '0',
  OnlyLoadAppFromAsar: '1',
  EnableEmbeddedAsarIntegrityValidation: '1',
}

/** By the ending of a file's name: installs it from `cwd`, and gives the path of the program. */
const INSTALLERS: Record<string, (file: string, cwd: string) => string> = {
  'tar.gz'(file, cwd) {
    run(['tar', '--extract', '--strip-components=1', '--file', file], { cwd })
    return join(cwd, 'paratype-chess')
  },
  deb(file, cwd) {
    run(['dpkg-deb', '--extract', file, '.'], { cwd })
    return join(cwd, 'opt', productName, 'paratype-chess')
  },
  dmg(file, cwd) {
    run(['hdiutil', 'attach', file, '-nobrowse', '-mountpoint', 'volume'], { cwd })
    run(['ditto', `volume/${productName}.app`, `${productName}.app`], { cwd })
    // Spotlight may still be reading it.
    run(['hdiutil', 'detach', 'volume', '-force'], { cwd })
    return join(cwd, `${productName}.app/Contents/MacOS`, productName)
  },
  exe(file, cwd) {
    run([file, '/S'], { cwd })
    return join(process.env.LOCALAPPDATA!, 'Programs/paratype-chess', `${productName}.exe`)
  },
}

// With nothing built there is no test, which Playwright counts as a failure.
for (const name of existsSync(RELEASE) ? readdirSync(RELEASE) : []) {
  const [, install] = Object.entries(INSTALLERS).find(([end]) => name.endsWith(`.${end}`)) ?? []
  if (!install || !name.includes(`-${version}-`)) continue

  test(`${name} has its fuses set, plays, and hosts a browser`, async ({
    outside,
    start,
    page,
  }) => {
    const folder = join(outside, 'app')
    mkdirSync(folder)
    const program = install(join(RELEASE, name), folder)

    const wire = await getCurrentFuseWire(program)
    const fuses = Object.keys(FUSES).map((fuse) => [
      fuse,
      String.fromCharCode(wire[FuseV1Options[fuse]]),
    ])
    expect(Object.fromEntries(fuses)).toEqual(FUSES)

    const resources = join(program, name.endsWith('.dmg') ? '../../Resources' : '../resources')
    // The bundles alone. Any more means that node_modules has crept in.
    expect(statSync(join(resources, 'app.asar')).size).toBeLessThan(4_000_000)

    const switches = ['--remote-debugging-port=0', `--user-data-dir=${join(outside, 'profile')}`]
    if (process.getuid?.() === 0) switches.push('--no-sandbox')
    const board = await attach(
      await start([program, ...switches], /DevTools listening on (\S+)\s/, { cwd: outside }),
    )
    await board.click('e2e4')
    await board.expectMoves('e4')
    const notices = 'fetch("THIRD-PARTY-NOTICES.txt").then((got) => got.text())'
    expect(await board.page.evaluate(notices)).toContain('Cburnett')

    const host = new RoomDriver(board)
    await page.goto((await host.host()).link)
    await alternate(host, new RoomDriver(new BoardDriver(page)), 'd2d4 d7d5')
    await board.expectMoves('d4 d5')
  })
}
