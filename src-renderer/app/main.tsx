import { options } from 'preact'
import { createRoot } from 'react-dom/client'
import '../ui/theme.css'
import '../ui/widgets.css'
import { flipWithTheTurn } from '../board/auto-flip'
import { connectToCore } from '../bridge/core-store'
import { acceptDropsAndPastes, importOpenedFile } from '../files/import-sources'
import { acceptInviteLink, acceptPageInvite } from '../lobby/page-invite'
import { followRoom } from '../room/follow-room'
import { soundTheGame } from '../sound/follow-game'
import { guardDoubleClicks } from '../ui/double-clicks'
import { keepFocus } from '../ui/keep-focus'
import { App } from './App'
import { followBrowserHistory } from './browser-history'
import { listenForCommands } from './commands'
import { expireNotices } from './expire-notices'
import { loadScreensOnDemand, useScreenLoader } from './screen-loader'

loadScreensOnDemand()
followRoom()
flipWithTheTurn()
soundTheGame()
void connectToCore().then(acceptPageInvite).then(acceptInviteLink).then(importOpenedFile)
listenForCommands()
guardDoubleClicks()
keepFocus()
expireNotices()
if (!window.paratype.desktop) followBrowserHistory()
acceptDropsAndPastes((file) => {
  const { later, drawn } = useScreenLoader.getState()
  if (drawn === 'rules') void later?.importRulesFile(file)
  return drawn === 'rules'
})

// Effects move the focus and listen for keys. Left to the next frame, they would miss a quick key.
options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects)
createRoot(document.getElementById('root')!).render(<App />)
