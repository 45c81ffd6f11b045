import type { Colour, Piece } from '@paratype/chess'
import type { ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { Clock } from '../clocks/Clock'
import { startLabelling } from '../library/label-store'
import { opposite, sideName } from '../pieces/colours'
import { kindOf, pointsFor } from '../pieces/kinds'
import { lazyDrawing } from '../pieces/lazy-drawing'
import { artOf, emblemOf } from '../pieces/piece-props'
import { PieceArt } from '../pieces/PieceArt'
import './player-bar.css'

const Pocket = lazyDrawing(async () => (await import('../board/Pocket')).Pocket)

const isTouched = matchMedia('(pointer: coarse)').matches

interface PlayerBarProps {
  readonly game: GameView
  readonly colour: Colour
  /** This player's colour in a room. */
  readonly seat: Colour | null
  readonly side: 'top' | 'bottom'
}

export function PlayerBar({ game, colour, seat, side }: PlayerBarProps): ReactNode {
  const statuses = game.statuses
    .filter((status) => status.colour === colour)
    .map(({ text }) => text)
    .join(' · ')
  const unnamed = seat ? (colour === seat ? 'You' : 'Opponent') : sideName(game.description, colour)
  const name = game.players[colour] ?? unnamed
  const emblem = emblemOf(game.description, colour)
  const isToMove = game.turn === colour && !game.outcome && !game.readOnlyReason
  const label = (
    <>
      {name}
      {name !== sideName(game.description, colour) && (
        <span className="visually-hidden">, {sideName(game.description, colour)}</span>
      )}
    </>
  )
  return (
    <div
      className={`player ${side}`}
      data-testid={`player-${colour}`}
      data-to-move={isToMove || undefined}
    >
      <span className={`player-disc ${emblem ? 'emblem' : colour}`}>
        {emblem && <PieceArt {...emblem} />}
      </span>
      <div className="player-lines">
        {/* The bar is too low for a finger, and Save as… has the names too. */}
        {isTouched ? (
          <span className="player-name">{label}</span>
        ) : (
          <button
            className="player-name"
            title={`${name}: click to change the names`}
            disabled={game.readOnlyReason !== null}
            onClick={() => startLabelling(game, colour)}
          >
            {label}
          </button>
        )}
        <div className="player-standing">
          {statuses && (
            <span className="player-status" data-testid="player-status" title={statuses}>
              {statuses}
            </span>
          )}
          {(!game.pockets || game.description.hasReserves) && (
            <Captures game={game} colour={colour} />
          )}
        </div>
      </div>
      {game.pockets && <Pocket game={game} colour={colour} />}
      <Clock colour={colour} />
    </div>
  )
}

function Captures({ game, colour }: Pick<PlayerBarProps, 'game' | 'colour'>): ReactNode {
  const taken = lostPieces(game).filter((piece) => piece.colour !== colour)
  const { description } = game
  const kinds = description.kinds.filter(({ role }) => taken.some((piece) => piece.role === role))
  const names = taken.map(({ role }) => kindOf(description, role).name)
  const lead = materialLead(game, colour)
  return (
    <>
      <span
        className="captured"
        role="img"
        aria-label={`Captured: ${names.join(', ') || 'nothing'}`}
      >
        {kinds.map(({ role }) => (
          <span className="captured-group" key={role} data-guide={`${opposite(colour)}-${role}`}>
            {taken
              .filter((piece) => piece.role === role)
              .map((piece) => (
                <PieceArt key={piece.id} {...artOf(description, piece)} />
              ))}
          </span>
        ))}
      </span>
      {lead > 0 && <span data-testid="material-lead">+{lead}</span>}
    </>
  )
}

/** A captured piece may have come back, and may have been captured again. */
function lostPieces({ captured, pieces }: GameView): Piece[] {
  const lost = new Map(captured.map((piece) => [piece.id, piece]))
  for (const { id } of pieces) lost.delete(id)
  return [...lost.values()]
}

function materialLead(game: GameView, colour: Colour): number {
  return [...game.pieces, ...(game.pockets ?? [])].reduce(
    (lead, piece) => lead + pointsFor(game, piece.role) * (piece.colour === colour ? 1 : -1),
    0,
  )
}
