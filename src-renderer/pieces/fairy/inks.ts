import type { Ink } from '../piece-props'

/** Each is dark enough to read on wood. */
export const WRITING_INKS: Record<Ink, string> = {
  black: '#1c1a17',
  red: '#b81414',
  green: '#11652b',
  blue: '#124a9e',
}

/** Each is light enough to show a figure's black lines. */
export const PAINTS: Record<Exclude<Ink, 'black'>, string> = {
  red: '#ee5a48',
  green: '#58b868',
  blue: '#6aa5f0',
}
