import { useEffect, useState, type ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { usePointed } from './use-pointing'

type Loaded = typeof import('./PieceGuide')

/** The guide's code is fetched when the player first points at a piece. */
export function LazyPieceGuide({ game }: { readonly game: GameView }): ReactNode {
  const pointed = usePointed((state) => state.pointed)
  const [loaded, setLoaded] = useState<Loaded>()
  useEffect(() => {
    // Pointing is too slight a wish to earn an error message. The next piece makes another try.
    if (pointed && !loaded) import('./PieceGuide').then(setLoaded, () => undefined)
  }, [pointed, loaded])
  return pointed && loaded && <loaded.PieceGuide game={game} pointed={pointed} />
}
