import { gameState, MAX_PARTS, PART_LENGTH, type FromHost, type GameState } from '@paratype/relay'

export type StatePart = Extract<FromHost, { type: 'game.state' }>

export function splitState(state: GameState, transfer: number): StatePart[] {
  const text = JSON.stringify(state)
  const parts = Math.ceil(text.length / PART_LENGTH)
  if (parts > MAX_PARTS) throw new Error('These rule packs are too large to send to a guest.')
  return Array.from({ length: parts }, (_, index) => ({
    type: 'game.state',
    transfer,
    index,
    parts,
    text: text.slice(index * PART_LENGTH, (index + 1) * PART_LENGTH),
  }))
}

/** Joins the parts of one meeting's transfers. A later transfer replaces one that is unfinished. */
export class StateAssembly {
  private transfer = -1
  private texts: string[] = []

  /** Whether the part is the next one, and not a repeat. */
  add({ transfer, index, text }: StatePart): boolean {
    if (transfer > this.transfer && index === 0) {
      this.transfer = transfer
      this.texts = []
    }
    if (transfer !== this.transfer || index !== this.texts.length) return false
    this.texts.push(text)
    return true
  }

  read(): GameState {
    try {
      return gameState.parse(JSON.parse(this.texts.join('')))
    } catch (cause) {
      throw new Error('it cannot be read', { cause })
    }
  }
}
