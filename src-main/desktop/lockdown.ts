import { app, session } from 'electron'
import { pageUrl } from './app-protocol'

/** The page needs no permission, no other page and no other window. */
export function setupLockdown(): void {
  session.defaultSession.setPermissionRequestHandler((_page, _permission, answer) => answer(false))
  session.defaultSession.setPermissionCheckHandler(() => false)
  // Otherwise Chromium downloads dictionaries, even for a window with spellcheck off.
  session.defaultSession.setSpellCheckerLanguages([])
  session.defaultSession.setSpellCheckerEnabled(false)
  app.on('web-contents-created', (_event, page) => {
    page.setWindowOpenHandler(() => ({ action: 'deny' }))
    page.on('will-attach-webview', (event) => event.preventDefault())
    page.on('will-navigate', (event) => {
      // A page that reloads itself, as in development, goes nowhere.
      if (event.url !== pageUrl()) event.preventDefault()
    })
  })
}
