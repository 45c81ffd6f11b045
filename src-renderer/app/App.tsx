import type { ReactNode } from 'react'
import { useCore } from '../bridge/core-store'
import { useScreen } from '../bridge/screen-store'
import { ExportDialog } from '../files/ExportDialog'
import { GamePicker } from '../files/GamePicker'
import { useImport } from '../files/import-store'
import { Announcer } from '../game/Announcer'
import { GameScreen } from '../game/GameScreen'
import { toggleInspector, usePanel } from '../inspector/panel-store'
import { LabelDialog } from '../library/LabelDialog'
import { LibraryScreen } from '../library/LibraryScreen'
import { LobbyScreen } from '../lobby/LobbyScreen'
import { PieceSprite } from '../pieces/PieceArt'
import { LeaveDialog } from '../room/LeaveDialog'
import { RulesScreen } from '../rules/RulesScreen'
import { SheetDialog } from '../settings/SheetDialog'
import { Notices } from './Notices'
import { TopBar } from './TopBar'

export function App(): ReactNode {
  const view = useCore((core) => core.view)
  const { screen } = useScreen()
  const picking = useImport((state) => state.picking)
  const { isOpen, Inspector } = usePanel()
  return (
    <div
      className="app"
      data-testid="app-root"
      data-board={view?.preferences.board}
      data-coordinates={view?.preferences.coordinates}
    >
      <PieceSprite />
      <TopBar />
      <Notices />
      {view && screen === 'game' && <GameScreen view={view} />}
      {view && screen === 'game' && isOpen && Inspector && (
        <Inspector game={view.game} onClose={toggleInspector} />
      )}
      {view && screen === 'rules' && <RulesScreen view={view} />}
      {view && screen === 'lobby' && <LobbyScreen view={view} />}
      {view && screen === 'saves' && <LibraryScreen currentId={view.game.id} />}
      {picking !== null && <GamePicker fileName={picking} />}
      {view && <SheetDialog view={view} />}
      <Announcer view={view} />
      <LabelDialog />
      <ExportDialog />
      <LeaveDialog />
    </div>
  )
}
