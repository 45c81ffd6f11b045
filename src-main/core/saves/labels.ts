import type { Intent } from '../api/intents'
import type { Save } from './save-format'

type Labels = Pick<Save, 'name' | 'players'>

/** Changes only what the player has changed, so that a rename cannot undo another tab's. */
export function relabelled(
  old: Labels,
  { name, players = {} }: Extract<Intent, { type: 'label-game' }>,
): Labels {
  const player = (colour: 'white' | 'black'): string | null =>
    players[colour] === undefined ? old.players[colour] : players[colour]?.trim() || null
  return {
    name: name === undefined ? old.name : name.trim() || undefined,
    players: { ...old.players, white: player('white'), black: player('black') },
  }
}
