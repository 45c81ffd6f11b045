import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { vi } from 'vitest'
import { spawnRelay, type RelayProcess } from './relay-process'

const SHIPPED = new URL('../../deploy/nginx.conf', import.meta.url)
const SHIPPED_PORTS = [7361, 7362, 7363]
const PATIENCE = { timeout: 30_000 }

export interface Cluster {
  /** nginx, as `ws://127.0.0.1:PORT`. */
  readonly address: string
  /** Ends relay 0, 1 or 2 with SIGKILL. */
  kill(index: number): Promise<void>
  /** Starts it again on the same port, killing it first if need be. */
  restart(index: number): Promise<void>
  /** The running relay that made this room last. Waits until there is one. */
  relayOf(code: string): Promise<number>
  stop(): Promise<void>
}

/** The shipped nginx configuration in front of three relay processes, each given `flags`. */
export async function startCluster(flags: string[] = []): Promise<Cluster> {
  const homes = new Map<string, number>()
  const relays: RelayProcess[] = []
  const launch = async (index: number): Promise<void> => {
    const own = ['--port', String(relays[index]?.port ?? 0), '--trust-proxy', '1']
    relays[index] = await spawnRelay([...own, ...flags], ({ msg, room = '' }) => {
      if (msg === 'room created') homes.set(room, index)
      if (msg === 'room ended' && homes.get(room) === index) homes.delete(room)
    })
  }
  const kill = async (index: number): Promise<void> => {
    await relays[index]?.stop('SIGKILL')
    for (const [code, home] of homes) if (home === index) homes.delete(code)
  }
  const killAll = () => Promise.all(SHIPPED_PORTS.map((_, index) => kill(index)))

  try {
    for (const index of SHIPPED_PORTS.keys()) await launch(index)
    const nginx = await startNginx(relays.map(({ port }) => port))
    return {
      address: `ws://127.0.0.1:${nginx.port}`,
      kill,
      restart: (index) => kill(index).then(() => launch(index)),
      async relayOf(code) {
        await vi.waitUntil(() => homes.has(code), PATIENCE)
        return homes.get(code)!
      },
      stop: async () => void (await Promise.all([nginx.stop(), killAll()])),
    }
  } catch (error) {
    await killAll()
    throw error
  }
}

async function startNginx(relayPorts: number[]) {
  const port = await freePort()
  const folder = mkdtempSync(join(tmpdir(), 'paratype-nginx-'))
  const file = join(folder, 'nginx.conf')
  writeFileSync(file, localConfiguration(port, relayPorts, folder))
  const flags = ['-p', folder, '-c', file, '-e', 'error.log', '-g', 'daemon off; pid nginx.pid;']
  const child = spawn('/usr/sbin/nginx', flags, { stdio: ['ignore', 'ignore', 'inherit'] })
  const ended = once(child, 'close').finally(() => rmSync(folder, { recursive: true }))
  const stop = async (): Promise<void> => {
    child.kill('SIGTERM')
    await ended
  }
  try {
    await once(child, 'spawn')
    await vi.waitFor(async () => (await fetch(`http://127.0.0.1:${port}/healthz`)).json(), PATIENCE)
  } catch (error) {
    await stop()
    throw error
  }
  return { port, stop }
}

/** Only the ports and the folders that nginx writes to differ from what ships. */
function localConfiguration(port: number, relayPorts: number[], folder: string): string {
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${join(folder, use)};`,
  )
  const edits: [string, string][] = [
    ['listen 7357;', `listen 127.0.0.1:${port};`],
    ['http {', `http { ${scratch.join(' ')}`],
    ...SHIPPED_PORTS.map((shipped, index): [string, string] => [
      `:${shipped} `,
      `:${relayPorts[index]} `,
    ]),
  ]
  return edits.reduce(
    (text, [before, after]) => {
      if (!text.includes(before)) throw new Error(`nginx.conf no longer has "${before}".`)
      return text.replace(before, after)
    },
    readFileSync(SHIPPED, 'utf8'),
  )
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}
