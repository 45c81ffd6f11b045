import type { ReactNode } from 'react'
import { send } from '../bridge/core-store'
import { prefer, preferences } from '../bridge/preferences'
import { sideName } from '../pieces/colours'
import { Dialog } from '../ui/Dialog'
import { stopLabelling, useLabelling, type LabelField } from './label-store'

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
    <Dialog title={first === 'name' ? 'Save as' : 'Who is playing?'} onClose={stopLabelling}>
      <form
        method="dialog"
        className="fields"
        onSubmit={({ currentTarget }) => save(currentTarget)}
      >
        {first === 'name' && (
          <NameField name="name" label="Name" value={name} hint="A title for the game" />
        )}
        <NameField
          name="white"
          label={sideName(game.description, 'white')}
          value={players.white}
          isFirst={first === 'white'}
        />
        <NameField
          name="black"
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
  readonly name: LabelField
  readonly label: string
  readonly value: string | null
  readonly hint?: string
  readonly isFirst?: boolean
}

function NameField({ name, label, value, hint, isFirst }: NameFieldProps): ReactNode {
  return (
    <label>
      {label}
      <input
        className="field"
        name={name}
        defaultValue={value ?? ''}
        placeholder={hint}
        data-autofocus={isFirst || undefined}
        maxLength={200}
        autoComplete="off"
      />
    </label>
  )
}
