import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'

const FILE_NAME = 'THIRD-PARTY-NOTICES.txt'
const RULE = '='.repeat(72)

/** Anything else fails the build: the GPL family, and whatever nobody has read yet. */
const PERMISSIVE = new Set(['MIT', 'ISC', '0BSD', 'BSD-2-Clause', 'BSD-3-Clause', 'Apache-2.0'])

const INTRODUCTION = `Paratype Chess is under the MIT licence, and includes the works below.

The desktop app also runs on Electron (MIT) and Chromium. Their notices are
installed with it, as LICENSE.electron.txt and LICENSES.chromium.html.`

const PIECES = `Chess pieces (CC BY-SA 3.0)

The six usual pieces are by Cburnett and Rfc1394, adapted by shaack for
cm-chessboard.
https://commons.wikimedia.org/wiki/Category:SVG_chess_pieces/Standard

The compound and hybrid pieces and the zebra are adapted from them by the
Paratype Chess authors.

All of these are under the Creative Commons Attribution-ShareAlike 3.0 Unported
licence. The other pieces are our own, under the MIT licence.
https://creativecommons.org/licenses/by-sa/3.0/`

/** Package folders. electron-vite builds the page last, so its notices cover the main process too. */
const bundledPackages = new Set<string>()

/** For a build that has no page of its own. */
export const recordBundledPackages = (): Plugin => ({
  name: 'record-bundled-packages',
  generateBundle(_options, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type === 'chunk') record(file.moduleIds)
    }
  },
})

/** Puts the notices of everything bundled so far beside the page. */
export const thirdPartyNotices = (): Plugin[] => [
  recordBundledPackages(),
  {
    name: 'third-party-notices',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: FILE_NAME, source: noticesOf(bundledPackages) })
    },
    configureServer({ middlewares }) {
      middlewares.use(`/${FILE_NAME}`, (_request, response) => {
        response.setHeader('content-type', 'text/plain; charset=utf-8')
        response.end(noticesOf(bundledPackages))
      })
    },
  },
]

function record(moduleIds: readonly string[]): void {
  for (const id of moduleIds) {
    const [folder] = /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/')) ?? []
    if (folder) bundledPackages.add(folder)
  }
}

function noticesOf(folders: Iterable<string>): string {
  const packages = [...new Set([...folders].map(packageNotice))].sort()
  return `${[INTRODUCTION, PIECES, ...packages].join(`\n\n${RULE}\n`)}\n`
}

function packageNotice(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8')
  const { name, version, license = 'no licence', author } = JSON.parse(read('package.json'))
  const choices = String(license).replace(/[()]/g, '').split(' OR ')
  if (!choices.some((choice) => PERMISSIVE.has(choice))) {
    throw new Error(`${name} is bundled, but has ${license}, which Paratype Chess cannot ship.`)
  }
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)\b/i.test(file))
    .map((file) => read(file).replaceAll('\r\n', '\n').trim())
  if (texts.length === 0) {
    texts.push(`By ${author?.name ?? author ?? 'its authors'}. The package has no licence file.`)
  }
  return [`${name} ${version} (${license})`, ...texts].join('\n\n')
}
