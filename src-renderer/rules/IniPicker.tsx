import { useState, type ReactNode } from 'react'
import type { IniRow } from '../../src-main/core/api/rules-view'
import { Dialog } from '../ui/Dialog'
import './ini-picker.css'
import { closeIniPicker, importSections, useIni } from './ini-store'
import { holdsEveryWord } from './variant-search'

const STATES: Record<IniRow['state'], string> = {
  new: '',
  installed: 'Already installed',
  changed: 'Differs from the installed one',
  refused: 'Refused',
}

export function IniPicker(): ReactNode {
  const { picking } = useIni()
  // Another file may be dropped while the picker is open, and must not inherit its ticks.
  const [shown, setShown] = useState({ picking, count: 0 })
  if (shown.picking !== picking) setShown({ picking, count: shown.count + 1 })
  return picking && <Sections key={shown.count} {...picking} />
}

function Sections(props: {
  readonly fileName: string
  readonly rows: readonly IniRow[]
}): ReactNode {
  const { fileName, rows } = props
  const [search, setSearch] = useState('')
  const [ticked, setTicked] = useState<readonly IniRow[]>(rows.length === 1 ? rows : [])
  const [replace, setReplace] = useState(false)
  const found = rows.filter(({ name, detail }) => holdsEveryWord(search, [name, detail]))
  const playable = found.filter(({ state }) => state !== 'refused')
  const refused = found.filter(({ state }) => state === 'refused')
  const areAllTicked = playable.length > 0 && playable.every((row) => ticked.includes(row))
  const tick = (some: readonly IniRow[], isOn: boolean): void =>
    setTicked(rows.filter((row) => (some.includes(row) ? isOn : ticked.includes(row))))
  return (
    <Dialog title={`Import from ${fileName}`} className="ini-picker" onClose={closeIniPicker}>
      <input
        className="field"
        type="search"
        aria-label="Search the sections"
        placeholder="Name, description or cause"
        value={search}
        onChange={({ currentTarget }) => setSearch(currentTarget.value)}
      />
      <div className="ini-summary">
        <label>
          <input
            type="checkbox"
            data-action="tick-all"
            disabled={playable.length === 0}
            checked={areAllTicked}
            onChange={() => tick(playable, !areAllTicked)}
          />
          All
        </label>
        <span className="status-detail" role="status" data-testid="ini-counts">
          {playable.length} can be imported{refused.length > 0 && `, ${refused.length} refused`}
        </span>
      </div>
      <ul>
        {[...playable, ...refused].map((row) => (
          <li key={rows.indexOf(row)} data-section={row.name} data-state={row.state}>
            <label>
              <input
                type="checkbox"
                disabled={row.state === 'refused'}
                checked={ticked.includes(row)}
                onChange={({ currentTarget }) => tick([row], currentTarget.checked)}
              />
              <strong>{row.name}</strong>
              <small>{STATES[row.state]}</small>
              <span className="status-detail">{row.detail}</span>
            </label>
          </li>
        ))}
        {found.length === 0 && <li className="status-detail">No section matches.</li>}
      </ul>
      {ticked.some(({ state }) => state === 'changed') && (
        <div
          className="callout"
          role="radiogroup"
          aria-label="Where one differs from the installed one"
        >
          <label>
            <input
              type="radio"
              name="clash"
              checked={!replace}
              onChange={() => setReplace(false)}
            />
            Keep both, and number the new one
          </label>
          <label>
            <input type="radio" name="clash" checked={replace} onChange={() => setReplace(true)} />
            Replace it. The old one can be restored, and saved games keep their rules
          </label>
        </div>
      )}
      <form method="dialog" className="status-buttons">
        <button
          type="button"
          className="button primary"
          data-action="import-sections"
          disabled={ticked.length === 0}
          onClick={() => void importSections(fileName, ticked, replace)}
        >
          Import{ticked.length > 0 && ` ${ticked.length}`}
        </button>
        <button className="button" data-action="close-dialog">
          Cancel
        </button>
      </form>
    </Dialog>
  )
}
