import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import './shell/theme.css'
import { App } from './shell/App'
import { listenForCommands } from './shell/commands'
import { connectToCore } from './shell/core-store'

connectToCore()
listenForCommands()

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
)
