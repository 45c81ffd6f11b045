import type { ReactNode } from 'react'
import type { AppView, GameView } from '../../src-main/core/api/view'
import { dismissRefusedMove } from '../board/board-store'
import { MoveField } from '../board/MoveField'
import { hasLostRoom } from '../bridge/room-phase'
import { FileButtons } from '../files/FileButtons'
import { FileGames } from '../files/FileGames'
import { LazyPieceGuide } from '../guide/LazyPieceGuide'
import { Timeline } from '../history/Timeline'
import { ClosedRoom } from '../lobby/ClosedRoom'
import { useRoomParts } from '../room/room-parts'
import { useTurnParts } from '../turns/turn-parts'
import { ActiveRules } from './ActiveRules'
import { Controls } from './Controls'
import './game-info.css'
import { GameStatus, PastResult } from './GameStatus'
import './panel.css'
import { PastStatus } from './PastStatus'
import { useProposal } from './proposal-store'
import { ProposalPrompt } from './ProposalPrompt'
import { ReadingArea } from './ReadingArea'
import './status.css'
import { usePages } from './use-pages'

interface PanelProps {
  readonly view: AppView
  /** The game as the board shows it. */
  readonly shown: GameView
}

/** Each row of controls has a fixed place. Whatever comes and goes takes its room from the reading area. */
export function Panel({ view, shown }: PanelProps): ReactNode {
  const { game, room } = view
  const seat = room?.colour ?? null
  const { proposal } = useProposal()
  const parts = useRoomParts()
  const turnParts = useTurnParts(game)
  const { scroller, isTurned, turn } = usePages(
    `${view.notices.at(-1)?.id} ${game.outcome?.reason}`,
  )
  const isPast = shown !== game
  return (
    <div className="panel" onClick={dismissRefusedMove}>
      {parts && room && <parts.RoomBar room={room} game={game} />}
      {hasLostRoom(view) && <ClosedRoom />}
      <div className="panel-pages" {...scroller}>
        <div className="game-about">
          {!room && <FileGames game={game} />}
          {game.name && (
            <p className="game-name" data-testid="game-name" title={game.name}>
              {game.name}
            </p>
          )}
          <ActiveRules game={game} hasHowToPlay={!room?.isFresh} />
        </div>
        {!game.readOnlyReason && <Timeline plyCount={game.plies.length} />}
        <ReadingArea view={view} />
        <div className="panel-tools" onClick={() => turn(false)}>
          <FileButtons place="panel" />
          {parts && room && <parts.LeaveButton />}
        </div>
      </div>
      <LazyPieceGuide game={shown} />
      <div className="status-row">
        {turnParts && <turnParts.TurnStrip game={shown} seat={room?.colour} isPast={isPast} />}
        {proposal ? (
          <ProposalPrompt key={proposal} proposal={proposal} game={game} seat={seat} />
        ) : isPast ? (
          <>
            <PastResult game={game} />
            <PastStatus game={game} ply={shown.plies.length} />
          </>
        ) : (
          <GameStatus view={view} />
        )}
        {!game.readOnlyReason && <MoveField game={game} />}
      </div>
      <Controls game={game} room={room} showsMore={isTurned} onMore={() => turn(!isTurned)} />
    </div>
  )
}
