import { useRef, type ReactNode } from 'react'
import type { NamedMix } from '../../src-main/core/api/rules-view'
import { idsIn } from './mix-edits'
import { exportRuleset, importRulesFile } from './pack-files'
import { chooseIds, chooseSurprise, useRules } from './rules-store'

/** The ways to choose a whole mix at once, and to share one. */
export function RulesToolbar({ mixes }: { readonly mixes: readonly NamedMix[] }): ReactNode {
  const chosen = idsIn(useRules(({ choice }) => choice))
  const picker = useRef<HTMLInputElement>(null)
  return (
    <div className="rules-toolbar">
      <h2>Choose the rules</h2>
      <div className="button-row">
        <button
          className="button"
          data-action="import"
          title="A rule pack or a ruleset"
          onClick={() => picker.current?.click()}
        >
          Import…
        </button>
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
          accept=".json,application/json"
          hidden
          onChange={({ currentTarget }) => {
            const [file] = currentTarget.files ?? []
            if (file) void importRulesFile(file)
            // Otherwise choosing the same file again, once corrected, would be no change.
            currentTarget.value = ''
          }}
        />
      </div>
      <div className="chips" role="group" aria-label="Mixes">
        {mixes.map(({ name, presets }) => (
          <button
            key={name}
            className="chip"
            aria-pressed={
              presets.length === chosen.length && presets.every((id) => chosen.includes(id))
            }
            onClick={() => chooseIds(presets)}
          >
            {name}
          </button>
        ))}
        <button className="chip" data-action="surprise" onClick={() => void chooseSurprise()}>
          Surprise me
        </button>
      </div>
    </div>
  )
}
