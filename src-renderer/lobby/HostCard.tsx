import type { Colour, Equipment } from '@paratype/chess'
import { useEffect, type ReactNode } from 'react'
import type { AppView } from '../../src-main/core/api/view'
import { inInputOrder } from '../bridge/input-queue'
import { canBeHosted } from '../bridge/room-phase'
import { runCommand } from '../bridge/run-command'
import { useTimeControl } from '../clocks/time-control-store'
import { TimeControlPicker } from '../clocks/TimeControlPicker'
import { sideName } from '../pieces/colours'
import { emblemOf, type PieceProps } from '../pieces/piece-props'
import { PieceArt } from '../pieces/PieceArt'
import { leavingRoom } from '../room/leave-guard'
import { titleOf } from '../rules/mix-edits'
import { loadCatalogue, takeChoice, useRules } from '../rules/rules-store'
import { StartPreview } from '../rules/StartPreview'
import { PositionPreview } from '../setup/PositionPreview'
import { isPlayable, playableDraft, useHasDraft, useSetup } from '../setup/setup-store'
import { Verdict } from '../setup/Verdict'
import { hostCurrentGame, sendFromLobby, useLobby, type ColourChoice } from './lobby-store'
import { Pending } from './Pending'

const COLOUR_CHOICES: readonly ColourChoice[] = ['white', 'random', 'black']

export function HostCard({ view }: { readonly view: AppView }): ReactNode {
  const { game, room, lobby } = view
  const { catalogue, choice, conflicts, preview, hostsPosition } = useRules()
  const review = useSetup((setup) => setup.review)
  const hasPosition = useHasDraft()
  const isFromPosition = hasPosition && hostsPosition
  const isImpossible = isFromPosition && review !== null && !isPlayable(review)
  const isOpening = lobby.arrival?.role === 'host'
  // Again if a room fails to open, since it has used up the start that the preview shows.
  useEffect(() => {
    if (!isOpening) void loadCatalogue()
  }, [isOpening])
  const equipment = preview?.equipment
  return (
    <section className="lobby-card">
      <h2>{room ? 'Host another game' : 'Host a game'}</h2>
      <div className="host-rules">
        {isFromPosition ? <PositionPreview /> : <StartPreview />}
        <div>
          <p data-testid="host-rules">{catalogue && titleOf(choice, catalogue)}</p>
          <div className="button-row">
            <button className="button" onClick={() => runCommand('show-rules')}>
              Change rules
            </button>
            <button
              className="button"
              data-action="show-setup"
              onClick={() => runCommand('show-setup')}
            >
              Set up a position
            </button>
          </div>
        </div>
      </div>
      {hasPosition && (
        <label className="lobby-check">
          <input
            type="checkbox"
            data-action="use-position"
            checked={hostsPosition}
            onChange={() => useRules.setState({ hostsPosition: !hostsPosition })}
          />
          Start from your set-up position
        </label>
      )}
      {conflicts.length > 0 && (
        <p className="callout problem" role="alert" data-testid="compat-warning">
          {conflicts.join('\n')}
        </p>
      )}
      <TimeControlPicker />
      <ColourPicker equipment={equipment} />
      {isOpening ? (
        <Pending arrival={lobby.arrival} />
      ) : (
        <button
          className="button primary"
          data-action="create-room"
          disabled={conflicts.length > 0 || isImpossible}
          onClick={() => inInputOrder(hostNewGame)}
        >
          Create a room
        </button>
      )}
      {canBeHosted(view) && !isOpening && (
        <button
          className="button"
          data-action="host-again"
          onClick={() => inInputOrder(hostCurrentGame)}
        >
          {game.seat
            ? `Host this game again, as ${sideName(game.description, game.seat)}`
            : 'Host the game on the board'}
        </button>
      )}
      {isImpossible && <Verdict review={review} />}
    </section>
  )
}

function ColourPicker({ equipment }: { readonly equipment: Equipment | undefined }): ReactNode {
  const kingOf = (colour: Colour): PieceProps =>
    (equipment && emblemOf(equipment, colour)) ?? { colour, look: 'king' }
  const chosen = useLobby(({ colour }) => colour)
  return (
    <div className="colour-picker" role="radiogroup" aria-label="Your colour">
      {COLOUR_CHOICES.map((colour) => (
        <label key={colour} data-colour={colour}>
          <input
            type="radio"
            name="colour"
            checked={colour === chosen}
            onChange={() => useLobby.setState({ colour })}
          />
          <span className="colour-kings">
            {colour !== 'black' && <PieceArt {...kingOf('white')} />}
            {colour !== 'white' && <PieceArt {...kingOf('black')} />}
          </span>
          {colour === 'random' ? 'Random' : sideName(equipment, colour)}
        </label>
      ))}
    </div>
  )
}

function hostNewGame(): void | Promise<void> {
  return leavingRoom(async () => {
    // Until the catalogue is in, the choice does not yet follow the game on the board.
    if (!useRules.getState().catalogue) await loadCatalogue()
    const { colour } = useLobby.getState()
    const start = useRules.getState().hostsPosition ? await playableDraft() : {}
    if (!start) return
    await sendFromLobby({
      type: 'create-room',
      rules: takeChoice(),
      ...start,
      colour,
      ...useTimeControl.getState(),
    })
  })
}
