import { useState, type ReactNode } from 'react'
import { Dialog } from '../ui/Dialog'
import { VERBATIM } from '../ui/verbatim-input'
import './ini-picker.css'
import { importRulesFile } from './pack-files'

/** For a phone, which can paste only into a field. */
export function PasteDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [text, setText] = useState('')
  return (
    <Dialog title="Paste rules" className="paste-dialog" onClose={onClose}>
      <textarea
        {...VERBATIM}
        maxLength={undefined}
        autoCapitalize="off"
        className="field"
        aria-label="Sections of a variants.ini, or a pack"
        placeholder={'[mine:chess]\ncheckCounting = true'}
        rows={10}
        value={text}
        onChange={({ currentTarget }) => setText(currentTarget.value)}
      />
      <form method="dialog" className="status-buttons">
        <button
          className="button primary"
          data-action="import-pasted"
          disabled={!text.trim()}
          onClick={() => void importRulesFile(new File([text], 'Pasted text'))}
        >
          Import
        </button>
        <button className="button">Cancel</button>
      </form>
    </Dialog>
  )
}
