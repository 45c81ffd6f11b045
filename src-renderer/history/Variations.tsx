import { Fragment, memo, type ReactNode } from 'react'
import type { Fork } from '../../src-main/core/api/place'
import type { GameView, PlyView, VariationView } from '../../src-main/core/api/view'
import { ListedComment, ListedStep } from './ListedStep'
import { readNotes } from './notes'
import { keyOf } from './places'

/** Past this, a variation is not indented further, or no room would be left for it. */
const DEEPEST_INDENT = 5

interface Setting {
  /** The key of the place that the board shows. */
  readonly shown: string
  readonly description: GameView['description']
}

interface VariationsProps extends Setting {
  readonly of: PlyView
  /** The forks that lead to that step, and its index from the start of the game. */
  readonly forks: readonly Fork[]
  readonly ply: number
}

/** What could have been played in place of a step. */
export function Variations({ of, forks, ply, shown, description }: VariationsProps): ReactNode {
  return of.variations?.map((variation, index) => {
    const own = [...forks, { ply, index }]
    const isInside = shown.startsWith(keyOf({ forks: own, ply: 0 }).slice(0, -1))
    return (
      <Variation
        key={index}
        {...{ variation, description }}
        forks={own}
        shown={isInside ? shown : ''}
      />
    )
  })
}

interface VariationProps extends Setting {
  readonly variation: VariationView
  readonly forks: Fork[]
}

function numberBefore({ number, colour }: PlyView, last: PlyView | undefined): string {
  if (last?.continues) return ''
  if (colour === 'white') return `${number}.`
  return !last || last.variations || readNotes(last.comment).text ? `${number}…` : ''
}

function VariationLine({ variation, forks, shown, description }: VariationProps): ReactNode {
  const { comment, plies } = variation
  const start = forks.at(-1)?.ply ?? 0
  return (
    <div className="variation" data-deep={forks.length > DEEPEST_INDENT || undefined}>
      <ListedComment comment={comment} isShown={shown === keyOf({ forks, ply: start + 1 })} />
      {plies.map((ply, step) => {
        const to = { forks, ply: start + step + 1 }
        const isShown = shown !== '' && shown === keyOf(to)
        const label = numberBefore(ply, plies[step - 1])
        return (
          <Fragment key={step}>
            <ListedStep {...{ ply, to, isShown, description, label }} />
            <ListedComment comment={ply.comment} isShown={isShown} />
            <Variations of={ply} ply={start + step} {...{ forks, shown, description }} />
          </Fragment>
        )
      })}
    </div>
  )
}

/** A step redraws only the variations that it leaves and enters. */
const Variation = memo(
  VariationLine,
  (last, next) => last.variation === next.variation && last.shown === next.shown,
)
