import { useEffect, useState, type ReactNode } from 'react'
import type { GameView } from '../../src-main/core/api/view'
import { usePointed } from './use-pointing'

type Loaded = typeof import('./PieceGuide')

/** Pointing is too slight a wish to earn an error message. The next piece makes another try. */
async function load(): Promise<Loaded | undefined> {
  try {
    // Awaited, because a handler on the import itself would miss a failure of its styles.
    return await import('./PieceGuide')
  } catch {
    return undefined
  }
}

/** The guide's code is fetched when the player first points at a piece. */
export function LazyPieceGuide({ game }: { readonly game: GameView }): ReactNode {
  const pointed = usePointed((state) => state.pointed)
  const [loaded, setLoaded] = useState<Loaded>()
  useEffect(() => {
    if (pointed && !loaded) void load().then(setLoaded)
  }, [pointed, loaded])
  return pointed && loaded && <loaded.PieceGuide game={game} pointed={pointed} />
}
