import { create } from 'zustand'
import type { GameView } from '../../src-main/core/api/view'

type Labelled = Pick<GameView, 'id' | 'name' | 'players'> & Partial<Pick<GameView, 'description'>>

export type LabelField = 'name' | 'white' | 'black'

export const useLabelling = create<{ readonly game: Labelled | null; readonly first: LabelField }>(
  () => ({
    game: null,
    first: 'name',
  }),
)

export function startLabelling(game: Labelled, first: LabelField = 'name'): void {
  useLabelling.setState({ game, first })
}

export const stopLabelling = (): void => useLabelling.setState({ game: null })
