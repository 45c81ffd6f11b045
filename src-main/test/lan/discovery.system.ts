import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { expect, it, onTestFinished } from 'vitest'

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url))
const env = {
  ...process.env,
  PATH: `${process.env.PATH}:/usr/sbin:/sbin`,
  TSX_TSCONFIG_PATH: fromHere('../../../tsconfig.tools.json'),
  PARATYPE_DISCOVERY: 'off',
  PARATYPE_LISTEN_HOST: '',
}

/** The namespace has no name, so it goes with its process, and multicast has no way out of it. */
async function startMachine(launcher: string, ...flags: string[]) {
  const node = [process.execPath, '--import', 'tsx', fromHere('machine.ts')]
  const child = spawn(launcher, [...flags, ...node], { env, stdio: ['pipe', 'pipe', 'inherit'] })
  onTestFinished(() => void child.kill('SIGKILL'))
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]()
  const ask = async (command: string): Promise<unknown> => {
    child.stdin.write(`${command}\n`)
    const { value, done } = await answers.next()
    if (done) throw new Error(`The machine ended without answering "${command}".`)
    return JSON.parse(value)
  }
  await ask('discovery on')
  const enter = ['--target', String(child.pid), '--user', '--net', '--preserve-credentials']
  const run = (command: string) =>
    execFileSync('nsenter', [...enter, ...command.split(' ')], { env, encoding: 'utf8' })
  return { child, ask, enter, run }
}

/** Two machines on one cable, with no default route. The host is also on a network of its own. */
async function startNetwork() {
  const host = await startMachine('unshare', '--user', '--map-root-user', '--net')
  const guest = await startMachine('nsenter', ...host.enter, 'unshare', '--net')
  host.run(`ip link add lan0 type veth peer name lan0 netns ${guest.child.pid}`)
  host.run('ip link add vpn0 type veth peer name vpn1')
  host.run('ip address add 10.8.0.1/24 dev vpn0')
  host.run('ip address add 192.168.77.1/24 dev lan0')
  guest.run('ip address add 192.168.77.2/24 dev lan0')
  for (const link of ['lo', 'lan0', 'vpn0', 'vpn1']) host.run(`ip link set ${link} up`)
  for (const link of ['lo', 'lan0']) guest.run(`ip link set ${link} up`)
  for (const machine of [host, guest]) {
    await expect
      .poll(() => machine.run('ip -4 address'), { timeout: 20_000 })
      .not.toMatch(/state (DOWN|LOWERLAYERDOWN)/)
  }
  return { host, guest }
}

const HOST = 'ws://192.168.77.1:7357'
const SOCKETS = 'ss --no-header --listening --tcp --udp'

it('finds a host on another machine for as long as it is hosting, and leaves no socket open', async () => {
  const { host, guest } = await startNetwork()
  expect(await guest.ask('discover')).toEqual([])

  expect(await host.ask('host')).toEqual({
    address: 'ws://127.0.0.1:7357',
    port: 7357,
    pageUrls: ['http://192.168.77.1:7357', 'http://10.8.0.1:7357'],
  })
  expect(await guest.ask('discover')).toEqual([HOST])
  expect(await guest.ask(`health ${HOST}`)).toMatchObject({ ok: true })
  expect(guest.run(SOCKETS)).toBe('')

  await host.ask('stop')
  expect(host.run(SOCKETS)).toBe('')
  expect(await guest.ask('discover')).toEqual([])
  for (const { child } of [host, guest]) {
    child.stdin.end()
    expect(await once(child, 'exit')).toEqual([0, null])
  }
})

it('does not advertise with discovery off, and can still be reached by address', async () => {
  const { host, guest } = await startNetwork()
  await host.ask('discovery off')
  await host.ask('host')
  expect(await guest.ask('discover')).toEqual([])
  expect(await guest.ask(`health ${HOST}`)).toMatchObject({ ok: true })
})

it('leaves out a host that advertises but cannot be reached', async () => {
  const { host, guest } = await startNetwork()
  await host.ask('host')
  expect(await guest.ask('discover')).toEqual([HOST])
  guest.run('ip route add unreachable 192.168.77.1')
  expect(await guest.ask('discover')).toEqual([])
})

it('hosts, searches and stops while another program holds the mDNS port', async () => {
  const { host, guest } = await startNetwork()
  await host.ask('take-mdns-port')
  await host.ask('host')
  expect(await guest.ask(`health ${HOST}`)).toMatchObject({ ok: true })
  expect(await host.ask('discover')).toEqual([])
  await host.ask('stop')
  expect(await host.ask('warnings')).toEqual(['mDNS failed'])
})
