import type { Socket, SocketEvents } from '@paratype/relay'
import { DEFAULT_LIMITS } from '@paratype/relay/server'
import { WebSocket } from 'ws'

const HANDSHAKE_MS = 10_000
const CLOSING_MS = 1000

const causeOf = (error: NodeJS.ErrnoException): string => error.code ?? error.message

/**
 * Never throws: every failure, a bad address too, arrives as `close`. That is called once, whoever
 * ended the connection, and never before this returns.
 */
export function dialWebSocket(url: string, events: SocketEvents): Socket {
  const socket = createSocket(url)
  if (!socket) {
    queueMicrotask(() => events.close('ERR_INVALID_URL'))
    return { send: () => undefined, close: () => undefined }
  }

  let cause: string | undefined
  let impatience: NodeJS.Timeout | undefined
  // A peer that has vanished never answers the closing handshake.
  const endSoon = (): void => {
    impatience ??= setTimeout(() => socket.terminate(), CLOSING_MS).unref()
  }

  socket.on('open', () => events.open())
  socket.on('message', (bytes: Buffer) => {
    if (!impatience) events.message(bytes.toString())
  })
  socket.on('error', (error) => {
    if (!impatience) cause = causeOf(error)
    endSoon()
  })
  socket.on('close', () => {
    clearTimeout(impatience)
    events.close(cause)
  })
  return {
    send(text) {
      if (socket.readyState === WebSocket.OPEN) socket.send(text)
    },
    close() {
      endSoon()
      socket.close()
    },
  }
}

function createSocket(url: string): WebSocket | null {
  // `ws` would also take `ws+unix:`, which must not be within reach of a pasted link.
  if (!/^wss?:\/\//i.test(url)) return null
  try {
    return new WebSocket(url, {
      maxPayload: DEFAULT_LIMITS.maxFrameBytes,
      handshakeTimeout: HANDSHAKE_MS,
      perMessageDeflate: false,
    })
  } catch {
    return null
  }
}
