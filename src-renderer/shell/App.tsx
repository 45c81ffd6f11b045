import type { ReactNode } from 'react'
import { GameScreen } from '../game/GameScreen'
import { PieceSprite } from '../pieces/PieceArt'
import { useCore } from './core-store'
import { Notices } from './Notices'

export function App(): ReactNode {
  const view = useCore((core) => core.view)
  return (
    <div className="app" data-testid="app-root">
      <PieceSprite />
      <Notices />
      {view && <GameScreen game={view.game} previousGameId={view.previousGameId} />}
    </div>
  )
}
