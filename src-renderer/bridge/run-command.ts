import type { Command } from '../../src-main/core/api/bridge'
import { inInputOrder } from './input-queue'

type Performer = (command: Command) => void | Promise<void>

let perform: Performer = () => undefined

/** `app/` says what each command does, so a feature can run one without importing another feature. */
export function performCommandsWith(performer: Performer): void {
  perform = performer
  window.paratype.onCommand(runCommand)
}

/** Buttons, shortcuts and the native menu all come through here. */
export function runCommand(command: Command): void {
  inInputOrder(() => perform(command))
}
