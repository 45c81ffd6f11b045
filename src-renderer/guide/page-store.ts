import { create } from 'zustand'
import type { RulesChoice } from '../../src-main/core/api/schemas'

export interface PageSubject {
  readonly name: string
  /** Without them, the page is that of the game on the board. */
  readonly rules?: RulesChoice
}

export const useVariantPage = create<{ readonly subject: PageSubject | null }>(() => ({
  subject: null,
}))

export function showVariantPage(subject: PageSubject | null): void {
  useVariantPage.setState({ subject })
}
