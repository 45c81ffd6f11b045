import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { WebSocketServer } from 'ws'
import { DEFAULT_PORT } from '../src/envelope'
import { parseRoomCode } from '../src/room-code'
import { clientAddress } from './client-address'
import { httpRoutes } from './http-routes'
import { withDefaultLimits, type Limits } from './limits'
import { SILENT_LOG, type RelayLog } from './log'
import { Metrics } from './metrics'
import { isOriginAllowed } from './origins'
import { Switchboard } from './switchboard'

export interface RelayOptions extends Partial<Limits> {
  /** Every interface, if left out. */
  readonly host?: string | undefined
  /** 0 takes any free port. */
  readonly port?: number | undefined
  /** The folder of the browser build. Without it, no page is served. */
  readonly webRoot?: string | undefined
  readonly logger?: RelayLog | undefined
  /** Pages that may connect, besides the relay's own and those on loopback. */
  readonly allowedOrigins?: readonly string[] | undefined
  /** How many proxies in front of the relay append to `X-Forwarded-For`. None by default. */
  readonly trustProxy?: number | undefined
}

export interface Relay {
  readonly port: number
  /** Resolves when the port is free and every connection has ended. */
  close(): Promise<void>
}

/** Rejects if it cannot listen, with the system's error: `EADDRINUSE`, for one. */
export async function startRelay(options: RelayOptions = {}): Promise<Relay> {
  const { logger = SILENT_LOG, allowedOrigins = [], trustProxy = 0 } = options
  const limits = withDefaultLimits(options)
  const metrics = new Metrics()

  const server = createServer(httpRoutes(metrics, options.webRoot))
  server.maxConnections = limits.maxConnections
  // A connection that never sends a request would otherwise hold its place for minutes.
  server.timeout = limits.seatTimeoutMs
  await once(server.listen({ host: options.host, port: options.port ?? DEFAULT_PORT }), 'listening')
  server.on('error', (error) => logger.error({ err: error }, 'accepting a connection failed'))

  const switchboard = new Switchboard(limits, logger, metrics)
  const sockets = new WebSocketServer({
    noServer: true,
    path: '/',
    clientTracking: false,
    maxPayload: limits.maxFrameBytes,
  })
  server.on('upgrade', (request, stream, head) => {
    const { origin, host, 'x-forwarded-for': forwardedFor = '' } = request.headers
    const caller = {
      address: clientAddress(request.socket.remoteAddress ?? '', String(forwardedFor), trustProxy),
      code: codeInAddress(request),
      isOriginAllowed: isOriginAllowed(origin, host, allowedOrigins),
    }
    sockets.handleUpgrade(request, stream, head, (socket) => switchboard.admit(socket, caller))
  })

  let closed: Promise<void> | undefined
  return {
    port: (server.address() as AddressInfo).port,
    close: () =>
      (closed ??= new Promise((resolve) => {
        server.close(() => resolve())
        server.closeAllConnections()
        sockets.close()
        switchboard.close()
      })),
  }
}

function codeInAddress({ url = '' }: IncomingMessage): string | null {
  return parseRoomCode(new URLSearchParams(url.split('?')[1]).get('room') ?? '')
}
