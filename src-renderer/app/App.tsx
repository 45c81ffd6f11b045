import type { ReactNode } from 'react'
import { useCore } from '../bridge/core-store'
import { useScreen } from '../bridge/screen-store'
import { useImport } from '../files/import-store'
import { Announcer } from '../game/Announcer'
import { GameScreen } from '../game/GameScreen'
import { usePanel } from '../inspector/panel-store'
import { JoiningScreen } from '../lobby/JoiningScreen'
import { PieceSprite } from '../pieces/PieceArt'
import { useRoomParts } from '../room/room-parts'
import { TurnTitle } from '../room/TurnTitle'
import { useDispute } from '../rulings/dispute-store'
import { Notices } from './Notices'
import { useScreenLoader } from './screen-loader'
import { TopBar } from './TopBar'

export function App(): ReactNode {
  const view = useCore((core) => core.view)
  const { later, drawn: screen } = useScreenLoader()
  const isLeaving = useScreen((asked) => asked.screen !== screen)
  const picking = useImport((state) => state.picking)
  const roomParts = useRoomParts()
  const { dispute } = useDispute()
  const isInspecting = usePanel(({ isOpen }) => isOpen) && screen === 'game'
  return (
    <div
      className="app"
      data-testid="app-root"
      data-board={view?.preferences.board}
      data-coordinates={view?.preferences.coordinates}
    >
      <PieceSprite />
      <TopBar />
      <Notices screen={screen} />
      {view && screen === 'game' && <GameScreen view={view} isLeaving={isLeaving} />}
      {view && screen === 'joining' && <JoiningScreen arrival={view.lobby.arrival} />}
      {view && later && (
        <>
          {isInspecting && <later.Inspector game={view.game} />}
          {screen === 'rules' && <later.RulesScreen view={view} />}
          {screen === 'setup' && <later.SetupScreen game={view.game} />}
          {screen === 'lobby' && <later.LobbyScreen view={view} />}
          {screen === 'saves' && <later.LibraryScreen currentId={view.game.id} />}
          {picking !== null && <later.GamePicker fileName={picking} />}
          {dispute && screen === 'game' && (
            <later.DisputeDialog dispute={dispute} game={view.game} />
          )}
          <later.LabelDialog />
          <later.ExportDialog />
          <later.VariantDialog game={view.game} />
          <later.SheetDialog view={view} />
        </>
      )}
      {view && <TurnTitle view={view} />}
      <Announcer view={view} />
      {roomParts && <roomParts.LeaveDialog />}
    </div>
  )
}
