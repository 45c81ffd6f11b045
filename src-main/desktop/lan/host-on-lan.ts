import { isIPv6 } from 'node:net'
import { DEFAULT_PORT } from '@paratype/relay'
import { startRelay } from '@paratype/relay/server'
import type { Log } from '../../core/platform/platform'
import { advertise } from './advertise'
import { lanAddresses } from './lan-addresses'

export interface LanOptions {
  readonly preferredPort?: number | undefined
  readonly webRoot: string
  readonly log: Log
}

export interface LanHosting {
  /** Where the host itself dials. */
  readonly address: string
  readonly port: number
  /** Where a guest's browser finds the page, the likeliest first. Empty with no network. */
  readonly pageUrls: string[]
  stop(): Promise<void>
}

const EVERY_INTERFACE = ['', '0.0.0.0', '::']
// Windows answers EACCES for a port in a range that it has reserved.
const PORT_UNAVAILABLE = ['EADDRINUSE', 'EACCES']

/** Starts the embedded relay and advertises it. */
export async function hostOnLan({
  preferredPort = DEFAULT_PORT,
  webRoot,
  log,
}: LanOptions): Promise<LanHosting> {
  const host = process.env.PARATYPE_LISTEN_HOST ?? ''
  const options = { host: host || undefined, webRoot, logger: log }
  const { port, close } = await startRelay({ ...options, port: preferredPort }).catch(
    (error: NodeJS.ErrnoException) => {
      if (!PORT_UNAVAILABLE.includes(error.code ?? '')) throw error
      return startRelay({ ...options, port: 0 })
    },
  )

  const isEverywhere = EVERY_INTERFACE.includes(host)
  const served = lanAddresses().filter((address) => isEverywhere || address === host)
  const withdraw = advertise(port, served, log)
  const authority = (name: string): string => `${isIPv6(name) ? `[${name}]` : name}:${port}`
  log.info({ port, addresses: served }, 'hosting on the LAN')
  return {
    address: `ws://${authority(isEverywhere ? '127.0.0.1' : host)}`,
    port,
    pageUrls: (isEverywhere ? served : [host]).map((name) => `http://${authority(name)}`),
    async stop() {
      await Promise.all([withdraw(), close()])
    },
  }
}
