import type { UndoneStep } from '../saves/save-format'

/** What Undo has taken back, and Redo would bring back. */
export class RedoStack {
  /** The next one to redo is last. */
  private steps: UndoneStep[]

  constructor(saved: readonly UndoneStep[] = []) {
    this.steps = [...saved]
  }

  get next(): UndoneStep | undefined {
    return this.steps.at(-1)
  }

  /** An ending is not kept on top of undone moves: Redo then leads on to those moves instead. */
  push(step: UndoneStep): void {
    if ('move' in step || this.steps.length === 0) this.steps.push(step)
  }

  pop(): void {
    this.steps.pop()
  }

  clear(): void {
    this.steps = []
  }

  /** For when the game ends. Undone moves stay, because time can run out without the player's doing. */
  dropEnding(): void {
    this.steps = this.steps.filter((step) => 'move' in step)
  }

  toSave(): UndoneStep[] | undefined {
    return this.steps.length > 0 ? [...this.steps] : undefined
  }
}
