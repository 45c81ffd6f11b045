import { randomBytes } from 'node:crypto'
import type { Log } from '../../core/platform/platform'
import { closeMdns, isDiscoveryOn, openMdns, SERVICE_TYPE } from './mdns'

/** Announces a relay, but not its room code. Returns the function that withdraws it. */
export function advertise(
  port: number,
  addresses: readonly string[],
  log: Log,
): () => Promise<void> {
  // A random name needs no probing for clashes, and keeps the computer's own name private.
  const name = `paratype-${randomBytes(6).toString('hex')}`
  const service = {
    name,
    host: `${name}.local`,
    type: SERVICE_TYPE,
    port,
    probe: false,
    disableIPv6: true,
  }
  const responders = isDiscoveryOn() ? addresses.map((address) => openMdns(address, log)) : []
  for (const responder of responders) responder.publish(service)

  return async () => {
    const withdrawals = responders.splice(0).map(async (responder) => {
      await new Promise((resolve) => responder.unpublishAll(resolve))
      await closeMdns(responder)
    })
    await Promise.all(withdrawals)
  }
}
