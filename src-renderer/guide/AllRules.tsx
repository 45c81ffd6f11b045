import type { VariantInfo } from '@paratype/chess'
import type { ReactNode } from 'react'
import { CloseButton, Dialog } from '../ui/Dialog'
import { rulesTitle } from '../wording/rules-title'
import './all-rules.css'

type Rules = readonly Pick<VariantInfo, 'name' | 'description'>[]

const countOf = (rules: Rules): string => (rules.length > 1 ? `${rules.length} rules` : 'Rules')

interface AllRulesButtonProps {
  readonly rules: Rules
  readonly onClick: () => void
}

/** As many names as fit on a line, and how many there are. */
export function AllRulesButton({ rules, onClick }: AllRulesButtonProps): ReactNode {
  return (
    <button
      className="all-rules"
      data-action="show-all-rules"
      aria-haspopup="dialog"
      onClick={onClick}
    >
      <span className="all-rules-names">{rulesTitle(rules.map(({ name }) => name))}</span>{' '}
      <span className="all-rules-count">{countOf(rules)}</span>
    </button>
  )
}

interface RulesDialogProps {
  readonly title: string
  readonly rules: Rules
  readonly onClose: () => void
  readonly children?: ReactNode
}

export function RulesDialog({ title, rules, onClose, children }: RulesDialogProps): ReactNode {
  return (
    <Dialog title={title} className="rules-dialog" onClose={onClose}>
      <ol tabIndex={0} aria-label={countOf(rules)}>
        {rules.map(({ name, description }, place) => (
          <li key={place}>
            <strong>{name}.</strong> {description}
          </li>
        ))}
      </ol>
      {children}
      <CloseButton />
    </Dialog>
  )
}
