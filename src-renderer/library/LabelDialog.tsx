import type { ReactNode } from 'react'
import { create } from 'zustand'
import type { GameView } from '../../src-main/core/view'
import { send } from '../shell/core-store'
import { Dialog } from '../shell/Dialog'

type Labelled = Pick<GameView, 'id' | 'name' | 'players'>

const useLabelling = create<{ readonly game: Labelled | null }>(() => ({ game: null }))

export function startLabelling(game: Labelled): void {
  useLabelling.setState({ game })
}

/** Every game is saved already, so "Save as" and "Rename" are one thing. */
export function LabelDialog(): ReactNode {
  const { game } = useLabelling()
  if (!game) return null
  const { id, name, players } = game

  function save(form: HTMLFormElement): void {
    const typed = (field: string): string => new FormData(form).get(field) as string
    const players = { white: typed('white'), black: typed('black') }
    void send({ type: 'label-game', id, name: typed('name'), players })
  }

  return (
    <Dialog title="Save as" onClose={() => useLabelling.setState({ game: null })}>
      <form
        method="dialog"
        className="fields"
        onSubmit={({ currentTarget }) => save(currentTarget)}
      >
        <NameField label="Name" value={name} />
        <NameField label="White" value={players.white} />
        <NameField label="Black" value={players.black} />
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

function NameField({
  label,
  value,
}: {
  readonly label: string
  readonly value: string | null
}): ReactNode {
  return (
    <label>
      {label}
      <input
        className="field"
        name={label.toLowerCase()}
        defaultValue={value ?? ''}
        maxLength={200}
        autoComplete="off"
      />
    </label>
  )
}
