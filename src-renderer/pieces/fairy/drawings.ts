import type { Look } from '@paratype/chess'
import { isInSprite, type SpriteLook } from '../sprite'
import { ANIMALS } from './animals'
import { COMPOUNDS } from './compounds'
import { circle, PLINTH, type Drawing } from './drawing'
import { FIGURES } from './figures'
import { HYBRIDS } from './hybrids'

const DRAWINGS: Record<Exclude<Look, SpriteLook | 'disc' | 'octagon' | 'wedge'>, Drawing> = {
  ...COMPOUNDS,
  ...HYBRIDS,
  ...FIGURES,
  ...ANIMALS,
}

/** For a look that a later version names. It is plain, so that it passes for no other piece. */
const UNKNOWN: Drawing = [
  { body: 'M14 31L16 12L20 7L24 12L26 31Z', spots: circle(20, 17, 1.6) },
  PLINTH,
]

/** An M and then a number, for the name "man" starts with an m as well. */
const PATH_DATA = /^m[\s,]*[\d.+-]/i

const isDrawn = (look: string): look is keyof typeof DRAWINGS => Object.hasOwn(DRAWINGS, look)

export function drawingOf(look: string): Drawing {
  if (isInSprite(look)) return [{ of: look }]
  if (isDrawn(look)) return DRAWINGS[look]
  return PATH_DATA.test(look) ? [{ body: look }] : UNKNOWN
}
