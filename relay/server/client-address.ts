import ipaddr from 'ipaddr.js'

/**
 * Whom a request counts against. Each proxy appends the address that it saw to `X-Forwarded-For`,
 * so only the last `trustedProxies` entries can be believed: the client writes the rest.
 */
export function clientAddress(
  socketAddress: string,
  forwardedFor: string,
  trustedProxies: number,
): string {
  const claimed =
    trustedProxies > 0 ? forwardedFor.split(',').at(-trustedProxies)?.trim() : undefined
  const address = claimed && ipaddr.isValid(claimed) ? claimed : socketAddress
  if (!ipaddr.isValid(address)) return address
  const parsed = ipaddr.process(address)
  if (parsed instanceof ipaddr.IPv4) return parsed.toString()
  // One subscriber has a whole /64 to pick from.
  return `${parsed.parts
    .slice(0, 4)
    .map((part) => part.toString(16))
    .join(':')}::/64`
}
