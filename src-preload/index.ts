import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge, Channel, Command } from '../src-main/core/api/bridge'

/** The listener gets the payload alone: the event would hand the page `ipcRenderer` itself. */
function listen<Payload>(channel: Channel, listener: (payload: Payload) => void): void {
  ipcRenderer.on(channel, (_event, payload: Payload) => listener(payload))
}

const bridge: Bridge = {
  currentView: () => ipcRenderer.invoke('paratype:current-view' satisfies Channel),
  send: (intent) => ipcRenderer.invoke('paratype:intent' satisfies Channel, intent),
  ask: (request) => ipcRenderer.invoke('paratype:request' satisfies Channel, request),
  onView: (listener) => listen('paratype:view', listener),
  onCommand(listener) {
    listen('paratype:command', listener)
    void ipcRenderer
      .invoke('paratype:listen-for-commands' satisfies Channel)
      .then((waiting: Command[]) => waiting.forEach((command) => listener(command)))
  },
  desktop: {
    takeOpenedFile: () => ipcRenderer.invoke('paratype:take-opened-file' satisfies Channel),
    readOpenedFile: (offset, length) =>
      ipcRenderer.invoke('paratype:read-opened-file' satisfies Channel, { offset, length }),
    takeInviteLink: () => ipcRenderer.invoke('paratype:take-invite-link' satisfies Channel),
    copyText: (text) => ipcRenderer.invoke('paratype:copy-text' satisfies Channel, text),
  },
}

contextBridge.exposeInMainWorld('paratype', bridge)

// The page itself never learns a path.
addEventListener(
  'change',
  ({ target }) => {
    const file = (target as HTMLInputElement).files?.[0]
    if (file)
      void ipcRenderer.invoke(
        'paratype:file-chosen' satisfies Channel,
        webUtils.getPathForFile(file),
      )
  },
  { capture: true },
)
