import type { EventEmitter } from 'node:events'
import Bonjour from 'bonjour-service'
import type { Log } from '../../core/platform/platform'

/** `_paratype._tcp` */
export const SERVICE_TYPE = 'paratype'

export const isDiscoveryOn = (): boolean => process.env.PARATYPE_DISCOVERY !== 'off'

/**
 * An mDNS socket that sends from one address. Left to itself, it would send only by the default
 * route, which is the wrong way under a VPN and is missing on a network with no internet.
 */
export function openMdns(address: string, log: Log): Bonjour {
  const warn = (error: unknown): void => log.warn({ err: error, address }, 'mDNS failed')
  // These reach multicast-dns, but are missing from the types of bonjour-service.
  const socketOptions: object = { interface: address, bind: '0.0.0.0' }
  const bonjour = new Bonjour(socketOptions, warn)
  // The library has no listener of its own, so a port 5353 that is taken would end the process.
  const server: { mdns: EventEmitter } = bonjour['server']
  server.mdns.on('error', warn)
  return bonjour
}

export const closeMdns = (bonjour: Bonjour): Promise<void> =>
  new Promise((resolve) => bonjour.destroy(() => resolve()))
