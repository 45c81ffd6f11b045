import type { ReactNode } from 'react'
import type { GameView } from '../../src-main/core/view'
import { Board } from '../board/Board'
import { useBoard } from '../board/board-store'
import { MoveList } from '../history/MoveList'
import { opposite } from '../pieces/colours'
import { ActiveRules } from './ActiveRules'
import { Controls } from './Controls'
import './game.css'
import { GameStatus } from './GameStatus'
import { PlayerBar } from './PlayerBar'
import { useProposal } from './proposal-store'
import { ProposalPrompt } from './ProposalPrompt'
import { Welcome } from './Welcome'

interface GameScreenProps {
  readonly game: GameView
  readonly previousGameId: string | null
}

export function GameScreen({ game, previousGameId }: GameScreenProps): ReactNode {
  const bottom = useBoard((board) => board.bottom)
  const { proposal } = useProposal()
  return (
    <main className="screen">
      <div className="game">
        <PlayerBar game={game} colour={opposite(bottom)} side="top" />
        <Board key={game.id} game={game} />
        <PlayerBar game={game} colour={bottom} side="bottom" />
        <div className="panel">
          <ActiveRules game={game} />
          {game.plies.length > 0 ? (
            <MoveList plies={game.plies} firstMoveNumber={game.firstMoveNumber} />
          ) : (
            <Welcome isStandard={game.rules.length === 0} previousGameId={previousGameId} />
          )}
          {proposal ? (
            <ProposalPrompt key={proposal} proposal={proposal} turn={game.turn} />
          ) : (
            <GameStatus game={game} />
          )}
          <Controls game={game} />
        </div>
      </div>
    </main>
  )
}
