/** One computer on a test's private network. It answers each line of input with a line of JSON. */
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { tmpdir } from 'node:os'
import { createInterface } from 'node:readline'
import { discoverHosts } from '../../desktop/lan/discover-hosts'
import { hostOnLan, type LanHosting } from '../../desktop/lan/host-on-lan'

const warnings: string[] = []
const note = (_fields: object, message: string): void => void warnings.push(message)
const log = { info: () => undefined, warn: note, error: note }
let hosting: LanHosting | undefined

const COMMANDS: Record<string, (argument: string) => unknown> = {
  host: async () => (hosting = await hostOnLan({ webRoot: `${tmpdir()}/no-page`, log })),
  stop: () => hosting?.stop(),
  discover: () => discoverHosts(log),
  discovery: (setting) => (process.env.PARATYPE_DISCOVERY = setting),
  health: async (address) => (await fetch(`${address.replace('ws', 'http')}/healthz`)).json(),
  'take-mdns-port': () => once(createSocket('udp4').bind(5353).unref(), 'listening'),
  warnings: () => [...new Set(warnings)],
}

for await (const line of createInterface(process.stdin)) {
  const [name = '', argument = ''] = line.split(' ')
  console.log(JSON.stringify((await COMMANDS[name]!(argument)) ?? null))
}
