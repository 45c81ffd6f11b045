import { DEFAULT_PORT, type Socket } from '@paratype/relay'
import { errorMessage } from '../core/platform/error-message'
import type { Log, Network } from '../core/platform/platform'

/**
 * `webRoot` holds the browser build, which a host serves to a guest who has no app. The libraries
 * load on first use: they would slow every start, and most games never need them.
 */
export function createDesktopNetwork(webRoot: string, log: Log): Network {
  return {
    dial: dialOnceLoaded,
    async hostOnLan(preferredPort) {
      const { hostOnLan } = await import('./lan/host-on-lan')
      return hostOnLan({ preferredPort, webRoot, log })
    },
    discover: async () => (await import('./lan/discover-hosts')).discoverHosts(log),
    presetRelay: process.env.PARATYPE_RELAY_URL?.trim() || null,
    fallbackRelay: `ws://127.0.0.1:${DEFAULT_PORT}`,
  }
}

const dialOnceLoaded: Network['dial'] = (url, events) => {
  let socket: Socket | undefined
  let isGivenUp = false
  import('./lan/dial-web-socket').then(
    ({ dialWebSocket }) => (isGivenUp ? events.close() : (socket = dialWebSocket(url, events))),
    (error: unknown) => events.close(errorMessage(error)),
  )
  return {
    send: (text) => socket?.send(text),
    close() {
      isGivenUp = true
      socket?.close()
    },
  }
}
