import { DEFAULT_PORT } from '@paratype/relay'
import type { Log, Network } from '../core/platform'
import { dialWebSocket } from './lan/dial-web-socket'
import { discoverHosts } from './lan/discover-hosts'
import { hostOnLan } from './lan/host-on-lan'

/** `webRoot` holds the browser build, which a host serves to a guest who has no app. */
export function createDesktopNetwork(webRoot: string, log: Log): Network {
  return {
    dial: dialWebSocket,
    hostOnLan: (preferredPort) => hostOnLan({ preferredPort, webRoot, log }),
    discover: () => discoverHosts(log),
    presetRelay: process.env.PARATYPE_RELAY_URL?.trim() || null,
    fallbackRelay: `ws://127.0.0.1:${DEFAULT_PORT}`,
  }
}
