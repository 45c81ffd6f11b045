import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import './shell/theme.css'
import './shell/widgets.css'
import { flipWithTheTurn } from './board/auto-flip'
import { acceptDropsAndPastes, importOpenedFile } from './files/import-sources'
import { acceptInviteLink, acceptPageInvite } from './lobby/page-invite'
import { followRoom } from './room/follow-room'
import { showTurnInTitle } from './room/tab-title'
import { App } from './shell/App'
import { listenForCommands } from './shell/commands'
import { connectToCore } from './shell/core-store'
import { guardDoubleClicks } from './shell/double-clicks'
import { soundTheGame } from './sound/follow-game'

followRoom()
showTurnInTitle()
flipWithTheTurn()
soundTheGame()
void connectToCore().then(acceptPageInvite).then(acceptInviteLink).then(importOpenedFile)
listenForCommands()
guardDoubleClicks()
acceptDropsAndPastes()

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
)
