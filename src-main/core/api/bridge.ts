import type { Intent } from './intents'
import type { Answered, Request } from './requests'
import type { AppView } from './view'

export interface Reply {
  readonly view: AppView
  /** Why the intent changed nothing, in words for the player. */
  readonly refusal: string | null
}

/** What a menu entry, a shortcut or a button asks of the window. */
export type Command =
  | 'new-game'
  | 'show-rules'
  | 'show-setup'
  | 'show-saves'
  | 'undo'
  | 'flip-board'
  | 'resign'
  | 'offer-draw'
  | 'show-lobby'
  | 'redo'
  | 'pause-clock'
  | 'save'
  | 'import'
  | 'import-opened-file'
  | 'accept-invite-link'
  | 'export'
  | 'copy-pgn'
  | 'copy-fen'
  | 'toggle-inspector'
  | 'toggle-sound'
  | 'type-move'
  | 'name-players'
  | 'dispute-ruling'
  | 'show-settings'
  | 'show-shortcuts'
  | 'show-about'

export interface OpenedFile {
  readonly name: string
  readonly size: number
}

/** What a page cannot do for itself on the desktop. */
export interface DesktopBridge {
  /** The file that the player has opened with the app, once. */
  readonly takeOpenedFile: () => Promise<OpenedFile | null>
  readonly readOpenedFile: (offset: number, length: number) => Promise<Uint8Array>
  /** The `paratype:` link that the player has followed, once. */
  readonly takeInviteLink: () => Promise<string | null>
  readonly copyText: (text: string) => Promise<void>
}

/** The renderer's only way to the core: `window.paratype`. */
export interface Bridge {
  currentView(): Promise<AppView>
  /** Resolves once the change is stored, or once storing it has failed. */
  send(intent: Intent): Promise<Reply>
  ask<Asked extends Request>(request: Asked): Promise<Answered<Asked['type']>>
  /** Hears every change, whoever caused it. */
  onView(listener: (view: AppView) => void): void
  onCommand(listener: (command: Command) => void): void
  readonly desktop?: DesktopBridge
}

/** The IPC channels that carry the bridge on the desktop. */
export type Channel =
  | 'paratype:current-view'
  | 'paratype:intent'
  | 'paratype:request'
  | 'paratype:view'
  | 'paratype:command'
  | 'paratype:listen-for-commands'
  | 'paratype:file-chosen'
  | 'paratype:take-opened-file'
  | 'paratype:read-opened-file'
  | 'paratype:take-invite-link'
  | 'paratype:copy-text'
