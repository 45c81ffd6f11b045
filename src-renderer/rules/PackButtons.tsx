import type { ReactNode } from 'react'
import { exportPack, removePack, type PackGap } from './pack-files'

export function ExportButton({
  id,
  name,
}: {
  readonly id: string
  readonly name: string
}): ReactNode {
  return (
    <button
      className="link"
      data-action="export-pack"
      aria-label={`Export ${name} as a pack`}
      onClick={() => void exportPack(id)}
    >
      Export
    </button>
  )
}

interface RemoveButtonProps extends Pick<PackGap, 'name' | 'list'> {
  readonly packKey: string
}

export function RemoveButton({ packKey, name, list }: RemoveButtonProps): ReactNode {
  return (
    <button
      className="link"
      data-action="remove-pack"
      aria-label={`Remove ${name}`}
      onClick={({ currentTarget }) => {
        const tile = currentTarget.closest('li') as HTMLElement
        const place = [...(tile.parentElement?.children ?? [])].indexOf(tile)
        void removePack(packKey, { name, list, place, height: tile.offsetHeight })
      }}
    >
      Remove
    </button>
  )
}
