import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Configuration } from 'electron-builder'

const { CSC_LINK, ELECTRON_OVERRIDE_DIST_PATH, PARATYPE_HOMEPAGE = '' } = process.env

/** For a machine that cannot download Electron's own release. */
const localElectron = ELECTRON_OVERRIDE_DIST_PATH && {
  electronDist: ELECTRON_OVERRIDE_DIST_PATH,
  electronVersion: readFileSync(join(ELECTRON_OVERRIDE_DIST_PATH, 'version'), 'utf8').trim(),
}

/** Apple silicon runs nothing unsigned, and the hardened runtime rejects an ad hoc signature. */
const adHocSignature = { identity: '-', hardenedRuntime: false, notarize: false }

export default {
  ...localElectron,
  appId: 'paratype.chess',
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
  // The app opens its .json exports too, but that ending belongs to other programs.
  fileAssociations: [
    { ext: 'pgn', name: 'Chess game', mimeType: 'application/vnd.chess-pgn', role: 'Viewer' },
    { ext: 'fen', name: 'Chess position', mimeType: 'application/x-chess-fen', role: 'Viewer' },
  ],

  mac: {
    target: { target: 'dmg', arch: ['arm64', 'x64'] },
    category: 'public.app-category.board-games',
    ...(!CSC_LINK && adHocSignature),
    extendInfo: {
      NSLocalNetworkUsageDescription: 'To host and join games with players on your network.',
      NSBonjourServices: ['_paratype._tcp'],
    },
  },
  win: { target: 'nsis' },
  nsis: { include: 'build/installer.nsh' },
  // The older one needs libfuse2, and starts the app with its sandbox off.
  toolsets: { appimage: '1.0.3' },
  linux: {
    target: ['AppImage', 'deb', 'tar.gz'],
    category: 'Game;BoardGame',
    maintainer: 'The Paratype Chess authors',
    syncDesktopName: true,
    extraResources: [{ from: 'build/window-icon.png', to: 'window-icon.png' }],
  },
} satisfies Configuration
