import { useId, type ReactNode } from 'react'
import type { BrokenPack, RuleCard } from '../../src-main/core/api/rules-view'
import { MiniBoard } from '../board/MiniBoard'
import { excludes } from './mix-edits'
import { exportPack, removePack } from './pack-files'
import { toggleRule } from './rules-store'

interface RuleTileProps {
  readonly card: RuleCard
  readonly chosen: readonly RuleCard[]
}

export function RuleTile({ card, chosen }: RuleTileProps): ReactNode {
  const { id, name, description, diagram, key } = card
  const descriptionId = useId()
  const isOn = chosen.includes(card)
  const rivals = chosen.filter((other) => excludes(card, other))
  return (
    <li className="rule-tile" data-preset={id} data-on={isOn} data-clashes={rivals.length > 0}>
      <MiniBoard
        label={diagram.caption}
        equipment={diagram.equipment}
        pieces={diagram.pieces}
        markers={diagram.markers}
        move={diagram.move}
      />
      <div className="rule-text">
        <label className="rule-name">
          {name}
          <input
            type="checkbox"
            role="switch"
            className="switch"
            data-role="toggle"
            aria-describedby={descriptionId}
            checked={isOn}
            onChange={() => toggleRule(id)}
          />
        </label>
        <p id={descriptionId} className="status-detail">
          {description}
        </p>
        <div className="rule-footer">
          <p className="rule-rivals">
            {rivals.length > 0 && `Not with ${rivals.map((rival) => rival.name).join(', ')}`}
          </p>
          <button
            className="link"
            data-action="export-pack"
            aria-label={`Export ${name} as a pack`}
            onClick={() => void exportPack(id)}
          >
            Export
          </button>
          {key !== null && <RemoveButton packKey={key} name={name} />}
        </div>
      </div>
    </li>
  )
}

export function BrokenTile({ pack }: { readonly pack: BrokenPack }): ReactNode {
  return (
    <li className="callout problem" data-testid="broken-pack">
      <strong>This pack is disabled</strong>
      <p>{pack.problem}</p>
      <p className="status-detail">It is at {pack.place}</p>
      <div className="button-row">
        <RemoveButton packKey={pack.key} name={pack.key} />
      </div>
    </li>
  )
}

function RemoveButton({
  packKey,
  name,
}: {
  readonly packKey: string
  readonly name: string
}): ReactNode {
  return (
    <button
      className="link"
      data-action="remove-pack"
      aria-label={`Remove ${name}`}
      onClick={({ currentTarget }) => {
        const tile = currentTarget.closest('li') as HTMLElement
        const place = [...(tile.parentElement?.children ?? [])].indexOf(tile)
        void removePack(packKey, { name, place, height: tile.offsetHeight })
      }}
    >
      Remove
    </button>
  )
}
