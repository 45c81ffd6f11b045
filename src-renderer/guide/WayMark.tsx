import type { Way } from '@paratype/chess'
import type { ReactNode } from 'react'

const ring = (radius: number): string =>
  `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`

const DOT = ring(0.27)
const CROSS = 'M-.25-.25 .25 .25M.25-.25-.25 .25'
const DIAMOND = 'M0-.4 .4 0 0 .4-.4 0Z'
const SMALL_DIAMOND = 'M0-.3 .3 0 0 .3-.3 0Z'
/** It leaves the middle free, since a cannon moves along the lines that it captures on. */
const CORNERS = 'M-.4-.4-.28-.28M.4-.4 .28-.28M-.4 .4-.28 .28M.4 .4 .28 .28'
const BAR = 'M-.2 0H.2'

/** Each has a shape of its own as well as a colour. */
function markOf(way: Way | null): [name: string, path: string] {
  if (!way) return ['passes', BAR]
  const { moves, captures, screens } = way
  if (screens > 0)
    return moves && captures
      ? ['jump-both', SMALL_DIAMOND]
      : moves
        ? ['jump-move', DIAMOND]
        : ['jump-capture', CORNERS]
  return moves && captures ? ['both', DOT] : moves ? ['move', ring(0.22)] : ['capture', CROSS]
}

/** Fills a box of 1 by 1 around the origin. With no way, it marks a square that the piece passes. */
export function WayMark({ way }: { readonly way: Way | null }): ReactNode {
  const [name, path] = markOf(way)
  return <path className="way-mark" data-way={name} d={path} />
}
