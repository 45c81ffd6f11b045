import { create } from 'zustand'

export type Sheet = 'Settings' | 'Shortcuts' | 'About'

export const useSheet = create<{ readonly sheet: Sheet | null }>(() => ({ sheet: null }))

export function showSheet(sheet: Sheet | null): void {
  useSheet.setState({ sheet })
}
