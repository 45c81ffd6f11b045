import type { ReactNode } from 'react'
import { GameScreen } from '../game/GameScreen'
import { LobbyScreen } from '../lobby/LobbyScreen'
import { PieceSprite } from '../pieces/PieceArt'
import { LeaveDialog } from '../room/LeaveDialog'
import { RulesScreen } from '../rules/RulesScreen'
import { SavesScreen } from '../saves/SavesScreen'
import { useCore } from './core-store'
import { Notices } from './Notices'
import { useScreen } from './screen-store'
import { TopBar } from './TopBar'

export function App(): ReactNode {
  const view = useCore((core) => core.view)
  const { screen } = useScreen()
  return (
    <div className="app" data-testid="app-root">
      <PieceSprite />
      <TopBar />
      <Notices />
      {view && screen === 'game' && <GameScreen view={view} />}
      {view && screen === 'rules' && <RulesScreen />}
      {view && screen === 'lobby' && <LobbyScreen view={view} />}
      {view && screen === 'saves' && <SavesScreen currentId={view.game.id} />}
      <LeaveDialog />
    </div>
  )
}
