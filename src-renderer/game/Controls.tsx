import type { ReactNode } from 'react'
import type { Command } from '../../src-main/core/api/bridge'
import type { GameView, RoomView } from '../../src-main/core/api/view'
import { isAttended } from '../bridge/room-phase'
import { runCommand } from '../bridge/run-command'
import { useTravel } from '../history/travel-store'
import { Icon } from '../ui/Icon'
import './controls.css'

const ICONS = {
  undo: 'M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H9',
  redo: 'm16 5 4 4-4 4m4-4H9.5a5 5 0 0 0 0 10H15',
  'flip-board': 'M8 19V5M4.5 8.5 8 5l3.5 3.5M16 5v14m-3.5-3.5L16 19l3.5-3.5',
  'offer-draw': 'M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M8.5 10h7m-7 4h7',
  resign: 'M6 21V4m0 1h12.5L16 9l2.5 4H6',
  'new-game': 'M12 5v14M5 12h14',
} satisfies Partial<Record<Command, string>>

interface ControlsProps {
  readonly game: GameView
  readonly room: RoomView | null
}

export function Controls({ game, room }: ControlsProps): ReactNode {
  const isOver = game.outcome !== null || game.readOnlyReason !== null
  const isLookingBack = useTravel(({ wanted }) => wanted !== null)
  const cannotOffer = room !== null && (!isAttended(room) || room.offer !== null)
  return (
    <div className="controls">
      <Control
        command="undo"
        label={room ? 'Takeback' : 'Undo'}
        disabled={!game.canUndo || cannotOffer}
      />
      {!room && <Control command="redo" label="Redo" disabled={!game.canRedo && !isLookingBack} />}
      <Control command="flip-board" label="Flip" />
      <Control command="offer-draw" label="Draw" disabled={isOver || cannotOffer} />
      <Control command="resign" label="Resign" disabled={isOver || room?.status === 'waiting'} />
      <Control
        command="new-game"
        action="start-new-game"
        label="New game"
        isSuggested={isOver && !room}
      />
    </div>
  )
}

interface ControlProps {
  readonly command: keyof typeof ICONS
  readonly action?: string
  readonly label: string
  readonly disabled?: boolean
  readonly isSuggested?: boolean
}

function Control({
  command,
  action = command,
  label,
  disabled,
  isSuggested,
}: ControlProps): ReactNode {
  return (
    <button
      className={isSuggested ? 'control suggested' : 'control'}
      data-action={action}
      disabled={disabled}
      onClick={() => runCommand(command)}
    >
      <Icon path={ICONS[command]} />
      {label}
    </button>
  )
}
