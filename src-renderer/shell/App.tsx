import type { ReactNode } from 'react'
import { GameScreen } from '../game/GameScreen'
import { PieceSprite } from '../pieces/PieceArt'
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
      {view && screen === 'game' && (
        <GameScreen game={view.game} previousGameId={view.previousGameId} />
      )}
      {view && screen === 'rules' && <RulesScreen />}
      {view && screen === 'saves' && <SavesScreen currentId={view.game.id} />}
    </div>
  )
}
