import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Configuration, FileAssociation } from 'electron-builder'
import { APP_ID } from './src-main/desktop/app-id'

/** For a machine that cannot download Electron's own release. */
const localElectron = (folder: string): Configuration => ({
  electronDist: folder,
  electronVersion: readFileSync(join(folder, 'version'), 'utf8').trim(),
})

/** Apple silicon runs nothing unsigned, and the hardened runtime rejects an ad hoc signature. */
const AD_HOC_SIGNATURE = { identity: '-', hardenedRuntime: false, notarize: false }

/**
 * Offered under "Open with". The app opens its .json exports too, but that ending belongs to other
 * programs. Windows has these from installer.nsh, since electron-builder would take the endings over.
 */
const gameFiles = (): FileAssociation[] =>
  [
    { ext: 'pgn', name: 'Chess game', mimeType: 'application/vnd.chess-pgn' },
    { ext: 'fen', name: 'Chess position', mimeType: 'application/x-chess-fen' },
  ].map((type) => ({ ...type, role: 'Viewer', rank: 'Alternate' }))

export const configurationFor = ({
  CSC_LINK,
  ELECTRON_OVERRIDE_DIST_PATH,
  PARATYPE_HOMEPAGE = '',
}: NodeJS.ProcessEnv): Configuration => ({
  ...(ELECTRON_OVERRIDE_DIST_PATH && localElectron(ELECTRON_OVERRIDE_DIST_PATH)),
  appId: APP_ID,
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  icon: 'src-renderer/app/icon.svg',
  directories: { output: 'release' },
  // Every library is already bundled into out/.
  files: ['out', 'LICENSE', '!node_modules'],
  npmRebuild: false,
  // A deb is refused without this field, even if it is empty.
  extraMetadata: { homepage: PARATYPE_HOMEPAGE },
  // The release workflow uploads the files, and the app never looks for updates.
  publish: null,

  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
  },
  protocols: [{ name: 'Paratype Chess invitation', schemes: ['paratype'] }],

  mac: {
    target: { target: 'dmg', arch: ['arm64', 'x64'] },
    category: 'public.app-category.board-games',
    ...(!CSC_LINK && AD_HOC_SIGNATURE),
    fileAssociations: gameFiles(),
    extendInfo: {
      NSLocalNetworkUsageDescription: 'To host and join games with players on your network.',
      NSBonjourServices: ['_paratype._tcp'],
    },
  },
  win: { target: 'nsis' },
  nsis: { include: 'build/installer.nsh' },
  linux: {
    // No AppImage: where the system denies it the sandbox, it runs without one and says nothing.
    target: ['deb', 'tar.gz'],
    fileAssociations: gameFiles(),
    category: 'Game;BoardGame',
    maintainer: 'The Paratype Chess authors',
    syncDesktopName: true,
    extraResources: [{ from: 'build/window-icon.png', to: 'window-icon.png' }],
  },
})

export default configurationFor(process.env)
