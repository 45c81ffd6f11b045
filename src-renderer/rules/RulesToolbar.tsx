import { useRef, useState, type ReactNode } from 'react'
import { exportRuleset, importRulesFile } from './pack-files'
import { PasteDialog } from './PasteDialog'

/** The screen's title, and the ways to share rules as a file. */
export function RulesToolbar(): ReactNode {
  const picker = useRef<HTMLInputElement>(null)
  const [isPasting, setPasting] = useState(false)
  return (
    <div className="rules-toolbar">
      <h2>Choose the rules</h2>
      <div className="button-row">
        <button
          className="button"
          data-action="import"
          title="A rule pack, a ruleset or Fairy-Stockfish's variants.ini"
          onClick={() => picker.current?.click()}
        >
          Import…
        </button>
        <button
          className="button"
          data-action="paste-rules"
          title="Sections of a variants.ini, or a pack"
          onClick={() => setPasting(true)}
        >
          Paste…
        </button>
        {isPasting && <PasteDialog onClose={() => setPasting(false)} />}
        <button
          className="button"
          data-action="export"
          title="The chosen rules, as a file to share"
          onClick={() => void exportRuleset()}
        >
          Export…
        </button>
        <input
          ref={picker}
          type="file"
          accept=".json,.ini,.txt,application/json,text/plain"
          hidden
          onChange={({ currentTarget }) => {
            const [file] = currentTarget.files ?? []
            if (file) void importRulesFile(file)
            // Otherwise choosing the same file again, once corrected, would be no change.
            currentTarget.value = ''
          }}
        />
      </div>
    </div>
  )
}
