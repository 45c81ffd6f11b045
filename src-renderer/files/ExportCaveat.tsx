import type { ReactNode } from 'react'
import { Notice } from '../ui/Notice'
import { useExport } from './export-store'

/** For an export that has closed the dialog, or never opened it. */
export function ExportCaveat(): ReactNode {
  const { isOpen, caveat } = useExport()
  if (isOpen || caveat === null) return null
  return (
    <Notice testId="notice" action="Dismiss" onAction={() => useExport.setState({ caveat: null })}>
      {caveat}
    </Notice>
  )
}
