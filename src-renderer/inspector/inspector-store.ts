import { create } from 'zustand'

export const TABS = ['Move', 'Try', 'Facts', 'Productions', 'Network', 'Packs'] as const

interface InspectorState {
  readonly tab: (typeof TABS)[number]
  /** The square that was last pressed. */
  readonly square: string | null
  /** The move that is typed on the Try page. */
  readonly trial: string
  readonly factSearch: string
  readonly productionSearch: string
  /** The pack or production whose network is drawn. */
  readonly scope: string
}

export const useInspector = create<InspectorState>(() => ({
  tab: 'Move',
  square: null,
  trial: '',
  factSearch: '',
  productionSearch: '',
  scope: '',
}))

export const choose = (choice: Partial<InspectorState>): void => useInspector.setState(choice)

export const showProduction = (name: string): void =>
  choose({ tab: 'Productions', productionSearch: name })
