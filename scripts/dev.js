import { announceFallback, findElectron, ROOT_FLAGS } from './find-electron.js'
import { installIfStale, npm } from './workspace.js'

installIfStale()

const electron = findElectron()
if ('binary' in electron) {
  process.env.ELECTRON_EXEC_PATH = electron.binary
  npm(`exec --no -- electron-vite dev --watch ${ROOT_FLAGS.length > 0 ? '--noSandbox' : ''}`)
} else {
  announceFallback(electron.obstacle)
  npm('exec --no -- vite --config vite.web.config.ts')
}
