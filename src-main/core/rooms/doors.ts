// A door is an address, and the seat to ask for there: host or guest. A player tries every door at
// which the other might be.
import type { Door, DoorSource } from '@paratype/relay'
import type { Network } from '../platform/platform'
import type { SeatRecord } from '../saves/seat-record'
import type { LanRelay } from './lan-relay'

export const isLanAddress = (address: string | null): boolean =>
  /^ws:\/\/(10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+(:|$)/.test(address ?? '')

const asGuest = (address: string): Door => ({ seat: 'guest', address })

export function doorsOf(record: SeatRecord, network: Network, lan: LanRelay): DoorSource[] {
  const { joinAt, hostAt, isNearby, theirKey } = record
  const sources: DoorSource[] = []
  if (joinAt !== null) sources.push(async () => [asGuest(joinAt)])
  // A host on a LAN may come back at another address.
  if (isNearby || (theirKey !== null && isLanAddress(joinAt)))
    sources.push(async () => (await network.discover()).map(asGuest))
  if (isNearby) sources.push(async () => [asGuest(network.fallbackRelay)])
  if (typeof hostAt === 'number') {
    sources.push(async () => {
      const { address, port } = await lan.open(hostAt)
      if (record.hostAt === hostAt) record.hostAt = port
      return [{ seat: 'host', address }]
    })
  } else if (hostAt !== null) {
    // The other player may have taken over as host at the same relay.
    const doors: Door[] = [{ seat: 'host', address: hostAt }]
    sources.push(async () => (theirKey === null ? doors : [...doors, asGuest(hostAt)]))
  }
  return sources
}

/**
 * While apart, both players may have been hosting. Once they have met, each keeps only the door
 * that worked.
 */
export function noteDoor(record: SeatRecord, { seat, address }: Door): void {
  if (seat === 'host') Object.assign(record, { joinAt: null, isNearby: false })
  else Object.assign(record, { joinAt: address, hostAt: null })
}
