import type { ReactNode } from 'react'
import type { Preferences } from '../../src-main/core/api/schemas'
import type { AppView } from '../../src-main/core/api/view'
import { prefer } from '../bridge/preferences'
import { runCommand } from '../bridge/run-command'
import { sideName } from '../pieces/colours'
import { PieceArt } from '../pieces/PieceArt'

const BOARDS: readonly Preferences['board'][] = ['brown', 'green', 'blue', 'grey']

const SWITCHES = [
  ['sound', 'Sounds', 'For moves, check, low time and the end'],
  ['coordinates', 'Coordinates', 'Letters and numbers along the edge'],
  ['autoFlip', 'Flip after each move', 'For two players at one board'],
] as const

export function Settings({ view: { preferences, game } }: { readonly view: AppView }): ReactNode {
  return (
    <>
      <div className="board-choices" role="radiogroup" aria-label="Board colours">
        {BOARDS.map((board) => (
          <label key={board} data-board={board}>
            <span className="board-sample">
              <PieceArt colour="black" look="knight" />
              <PieceArt colour="white" look="pawn" />
            </span>
            <input
              type="radio"
              name="board"
              checked={board === preferences.board}
              onChange={() => void prefer({ board })}
            />
            {board}
          </label>
        ))}
      </div>
      {SWITCHES.map(([name, label, detail]) => (
        <label key={name} className="setting">
          <span>
            <strong>{label}</strong> <span className="status-detail">{detail}</span>
          </span>
          <input
            type="checkbox"
            role="switch"
            className="switch"
            checked={preferences[name]}
            onChange={({ target }) => void prefer({ [name]: target.checked })}
          />
        </label>
      ))}
      <form method="dialog" className="setting" onSubmit={() => runCommand('name-players')}>
        <span>
          <strong>Players</strong>
          <span className="status-detail">
            {game.players.white ?? sideName(game.description, 'white')} –{' '}
            {game.players.black ?? sideName(game.description, 'black')}
          </span>
        </span>
        <button className="button" disabled={game.readOnlyReason !== null}>
          Names…
        </button>
      </form>
    </>
  )
}
