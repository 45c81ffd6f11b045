import type { Network } from '../core/platform/platform'
import { keepTimersPunctual } from './page-timers'

/** A page can dial a relay. It can neither listen nor search the LAN. */
export const pageNetwork: Network = {
  dial(url, events) {
    try {
      const socket = new WebSocket(url)
      keepTimersPunctual()
      socket.onopen = () => events.open()
      socket.onclose = () => events.close()
      socket.onmessage = ({ data }) => {
        if (typeof data === 'string') events.message(data)
      }
      return socket
    } catch {
      // As when an https page dials ws. The caller hears of it once it has its socket.
      queueMicrotask(() => events.close('blocked'))
      return { send: () => undefined, close: () => undefined }
    }
  },
  hostOnLan: null,
  discover: () => Promise.resolve([]),
  presetRelay: null,
  // With the folder, for a relay that a proxy serves under a path.
  fallbackRelay: new URL('.', location.href).href.replace(/^http/, 'ws').replace(/\/$/, ''),
}
