import { networkInterfaces } from 'node:os'

/** Adapters of VPNs, containers and virtual machines, which a friend's phone rarely reaches. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vbox|vmnet|u?tun|tap|wg|zt)|virtual|vmware|vpn|tailscale/i
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./]

function remoteness(adapter: string, address: string): number {
  if (address.startsWith('169.254.')) return 20
  const range = PRIVATE_RANGES.findIndex((prefix) => prefix.test(address))
  return (VIRTUAL.test(adapter) ? 10 : 0) + (range < 0 ? PRIVATE_RANGES.length : range)
}

/** This machine's IPv4 addresses, the likeliest to be on the home network first. */
export function lanAddresses(adapters = networkInterfaces()): string[] {
  return Object.entries(adapters)
    .flatMap(([adapter, assigned = []]) =>
      assigned
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ address, remoteness: remoteness(adapter, address) })),
    )
    .sort((a, b) => a.remoteness - b.remoteness)
    .map(({ address }) => address)
}
