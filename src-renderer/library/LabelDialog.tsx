import type { ReactNode } from 'react'
import { create } from 'zustand'
import type { GameView } from '../../src-main/core/api/view'
import { send } from '../bridge/core-store'
import { prefer, preferences } from '../bridge/preferences'
import { sideName } from '../pieces/colours'
import { Dialog } from '../ui/Dialog'

type Labelled = Pick<GameView, 'id' | 'name' | 'players'> & Partial<Pick<GameView, 'description'>>

export type LabelField = 'name' | 'white' | 'black'

const useLabelling = create<{ readonly game: Labelled | null; readonly first: LabelField }>(() => ({
  game: null,
  first: 'name',
}))

export function startLabelling(game: Labelled, first: LabelField = 'name'): void {
  useLabelling.setState({ game, first })
}

/** Every game is saved already, so "Save as" and "Rename" are one thing. */
export function LabelDialog(): ReactNode {
  const { game, first } = useLabelling()
  if (!game) return null
  const { id, name, players } = game
  const usual = preferences()?.players
  const areUsual =
    Boolean(usual?.white ?? usual?.black) &&
    usual?.white === players.white &&
    usual.black === players.black

  function save(form: HTMLFormElement): void {
    const fields = new FormData(form)
    const typed = (field: LabelField): string => (fields.get(field) as string).trim()
    const given = { white: typed('white') || null, black: typed('black') || null }
    if (fields.has('keep')) void prefer({ players: given })
    else if (areUsual) void prefer({ players: { white: null, black: null } })
    // Only what has changed, since another tab may have changed the rest meanwhile.
    void send({
      type: 'label-game',
      id,
      players: {
        ...(given.white !== players.white && { white: given.white }),
        ...(given.black !== players.black && { black: given.black }),
      },
      ...(first === 'name' && typed('name') !== (name ?? '') && { name: typed('name') }),
    })
  }

  return (
    <Dialog
      title={first === 'name' ? 'Save as' : 'Who is playing?'}
      onClose={() => useLabelling.setState({ game: null })}
    >
      <form
        method="dialog"
        className="fields"
        onSubmit={({ currentTarget }) => save(currentTarget)}
      >
        {first === 'name' && <NameField label="Name" value={name} hint="A title for the game" />}
        <NameField
          label={sideName(game.description, 'white')}
          value={players.white}
          isFirst={first === 'white'}
        />
        <NameField
          label={sideName(game.description, 'black')}
          value={players.black}
          isFirst={first === 'black'}
        />
        <label className="choice">
          <input type="checkbox" name="keep" defaultChecked={areUsual} />
          Keep these players for new games
        </label>
        <div className="status-buttons">
          <button
            type="button"
            className="button"
            onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}
          >
            Cancel
          </button>
          <button className="button primary" data-action="confirm-save">
            Save
          </button>
        </div>
      </form>
    </Dialog>
  )
}

interface NameFieldProps {
  readonly label: string
  readonly value: string | null
  readonly hint?: string
  readonly isFirst?: boolean
}

function NameField({ label, value, hint, isFirst }: NameFieldProps): ReactNode {
  return (
    <label>
      {label}
      <input
        className="field"
        name={label.toLowerCase()}
        defaultValue={value ?? ''}
        placeholder={hint}
        data-autofocus={isFirst || undefined}
        maxLength={200}
        autoComplete="off"
      />
    </label>
  )
}
