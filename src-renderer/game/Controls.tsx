import type { ComponentProps, ReactNode } from 'react'
import type { Command } from '../../src-main/core/api/bridge'
import type { GameView, RoomView } from '../../src-main/core/api/view'
import { send } from '../bridge/core-store'
import { inInputOrder } from '../bridge/input-queue'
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

const REMATCH = 'M19 8a8 8 0 0 0-14.5 2M19 3.5V8h-4.5M5 16a8 8 0 0 0 14.5-2M5 20.5V16h4.5'
const MORE = 'M4.5 11.5h1v1h-1zm7 0h1v1h-1zm7 0h1v1h-1z'

interface ControlsProps {
  readonly game: GameView
  readonly room: RoomView | null
  readonly showsMore: boolean
  readonly onMore: () => void
}

/** One that cannot be used is disabled, never removed, so that each keeps its place as a room closes. */
export function Controls({ game, room, showsMore, onMore }: ControlsProps): ReactNode {
  const isOver = game.outcome !== null || game.readOnlyReason !== null
  const isLookingBack = useTravel(({ wanted }) => wanted !== null)
  const isVarying = isLookingBack && game.canVary
  const cannotOffer = room !== null && (!isAttended(room) || room.offer !== null)
  const cannotRematch = cannotOffer || !game.outcome
  return (
    <div className="controls" role="group" aria-label="Game">
      <Control {...running('undo')} disabled={!isVarying && (!game.canUndo || cannotOffer)}>
        {room && !isVarying ? 'Takeback' : 'Undo'}
      </Control>
      {room ? (
        <Control
          key="rematch"
          icon={REMATCH}
          action="rematch"
          disabled={cannotRematch}
          isSuggested={!cannotRematch}
          onClick={() => inInputOrder(() => send({ type: 'propose', kind: 'rematch' }))}
        >
          Rematch
        </Control>
      ) : (
        <Control key="redo" {...running('redo')} disabled={!game.canRedo && !isLookingBack}>
          Redo
        </Control>
      )}
      <Control {...running('flip-board')}>Flip</Control>
      <Control {...running('offer-draw')} disabled={isOver || cannotOffer}>
        Draw
      </Control>
      <Control {...running('resign')} disabled={isOver || room?.status === 'waiting'}>
        Resign
      </Control>
      <Control {...running('new-game')} action="start-new-game" isSuggested={isOver && !room}>
        New game
      </Control>
      <Control icon={MORE} action="show-more" aria-expanded={showsMore} onClick={onMore}>
        More
      </Control>
    </div>
  )
}

function running(command: keyof typeof ICONS): ControlProps {
  return { icon: ICONS[command], action: command, onClick: () => runCommand(command) }
}

interface ControlProps extends ComponentProps<'button'> {
  readonly icon: string
  readonly action: string
  readonly isSuggested?: boolean
}

function Control({ icon, action, isSuggested, children, ...button }: ControlProps): ReactNode {
  return (
    <button
      className={isSuggested ? 'control suggested' : 'control'}
      data-action={action}
      {...button}
    >
      <Icon path={icon} />
      {children}
    </button>
  )
}
