import type { ReactNode } from 'react'
import type { AppView } from '../../src-main/core/view'
import { Board } from '../board/Board'
import { useBoard } from '../board/board-store'
import { MoveList } from '../history/MoveList'
import { opposite } from '../pieces/colours'
import { hasBegun } from '../room/room-phase'
import { RoomBar } from '../room/RoomBar'
import { RoomOffer } from '../room/RoomOffer'
import { ActiveRules } from './ActiveRules'
import { Controls } from './Controls'
import './game.css'
import { GameStatus } from './GameStatus'
import { PlayerBar } from './PlayerBar'
import { useProposal } from './proposal-store'
import { ProposalPrompt } from './ProposalPrompt'
import { Welcome } from './Welcome'

export function GameScreen({ view }: { readonly view: AppView }): ReactNode {
  const { game, room, previousGameId } = view
  const seat = room?.colour ?? null
  const bottom = useBoard((board) => board.bottom)
  const { proposal } = useProposal()
  return (
    <main className="screen">
      <div className="game">
        <PlayerBar game={game} colour={opposite(bottom)} seat={seat} side="top" />
        <Board key={game.id} game={game} />
        <PlayerBar game={game} colour={bottom} seat={seat} side="bottom" />
        <div className="panel">
          {room && <RoomBar room={room} />}
          <ActiveRules game={game} />
          {game.plies.length > 0 ? (
            <MoveList plies={game.plies} firstMoveNumber={game.firstMoveNumber} />
          ) : (
            <Welcome
              isStandard={game.rules.length === 0}
              previousGameId={previousGameId}
              room={room}
            />
          )}
          {proposal ? (
            <ProposalPrompt key={proposal} proposal={proposal} turn={game.turn} seat={seat} />
          ) : (
            <GameStatus game={game} seat={seat} />
          )}
          {room && hasBegun(room) && <RoomOffer room={room} isOver={game.outcome !== null} />}
          <Controls game={game} room={room} />
        </div>
      </div>
    </main>
  )
}
