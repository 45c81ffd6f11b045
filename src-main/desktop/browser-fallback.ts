// An entry of its own, for plain Node: the launcher turns to it where Electron cannot run.
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import serveStatic from 'serve-static'

// A browser's storage belongs to the port, so another is used only when this one is taken.
const USUAL_PORT = 7358
const PORTS_TO_TRY = 20

const files = serveStatic(join(import.meta.dirname, '../web'))
const server = createServer((request, response) =>
  files(request, response, (error) => {
    if (response.headersSent) response.destroy()
    else response.writeHead(error?.status ?? 404).end()
  }),
)

/** Ports are tried in order, so that the next start is likely to find the same saves. */
async function listenFrom(port: number): Promise<number> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening')
    return (server.address() as AddressInfo).port
  } catch (error) {
    if (port === 0) throw error
    return listenFrom(port + 1 < USUAL_PORT + PORTS_TO_TRY ? port + 1 : 0)
  }
}

const port = await listenFrom(USUAL_PORT)
if (port !== USUAL_PORT) {
  console.log(
    `Port ${USUAL_PORT} is taken. Games saved under that port will not show under this one.`,
  )
}
console.log(`Play at http://127.0.0.1:${port} (Ctrl+C stops the server)`)
