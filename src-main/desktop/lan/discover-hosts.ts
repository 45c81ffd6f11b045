import { once } from 'node:events'
import { connect, isIPv4 } from 'node:net'
import { setTimeout as delay } from 'node:timers/promises'
import type Bonjour from 'bonjour-service'
import type { Log } from '../../core/platform/platform'
import { lanAddresses } from './lan-addresses'
import { closeMdns, isDiscoveryOn, openMdns, SERVICE_TYPE } from './mdns'

const QUERIES = 3
const QUERY_GAP_MS = 330
const CONNECT_MS = 500
// Anyone on the network can advertise anything.
const MOST_HOSTS = 32
const MOST_ADDRESSES = 8

/** The `ws://` address of each advertised host that accepts a connection. Takes 1 to 1.5 s. */
export async function discoverHosts(log: Log): Promise<string[]> {
  if (!isDiscoveryOn()) return []
  const found = new Map<string, Promise<string | null>>()
  const consider = (service: Bonjour.Service): void => {
    if (!found.has(service.fqdn) && found.size < MOST_HOSTS) found.set(service.fqdn, reach(service))
  }

  const sockets = lanAddresses().map((address) => openMdns(address, log))
  const browsers = sockets.map((socket) => socket.find({ type: SERVICE_TYPE }, consider))
  // Wi-Fi drops multicast freely, so the question is repeated.
  for (let asked = 1; asked <= QUERIES; asked++) {
    await delay(QUERY_GAP_MS)
    if (asked < QUERIES) for (const browser of browsers) browser.update()
  }
  await Promise.all(sockets.map(closeMdns))

  const hosts = (await Promise.all(found.values())).filter((host) => host !== null)
  log.info({ advertised: found.size, hosts }, 'searched the network for hosts')
  return [...new Set(hosts)]
}

/** A host lists all its addresses, a VPN's too. The one that it answered from is the best guess. */
async function reach({ referer, addresses = [], port }: Bonjour.Service): Promise<string | null> {
  const candidates = [...new Set([referer?.address ?? '', ...addresses])]
    .filter(isIPv4)
    .slice(0, MOST_ADDRESSES)
  const accepted = await Promise.all(candidates.map((address) => accepts(address, port)))
  const address = candidates[accepted.indexOf(true)]
  return address ? `ws://${address}:${port}` : null
}

async function accepts(host: string, port: number): Promise<boolean> {
  const socket = connect({ host, port })
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(CONNECT_MS) })
    return true
  } catch {
    return false
  } finally {
    socket.destroy()
  }
}
