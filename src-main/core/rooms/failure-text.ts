// Why two players have not met, and what to do about it.
import type { LinkFailure } from '@paratype/relay'
import type { SeatRecord } from '../saves/seat-record'
import { isLanAddress } from './doors'

export function versionText(versions: { host: string; guest: string } | null): string {
  const cause = versions
    ? `The host has Paratype Chess ${versions.host} and the guest has ${versions.guest}.`
    : 'Your friend has an older version of Paratype Chess.'
  return `${cause} Update the older one, or open the host's invite link in a browser.`
}

/** For a guest who has yet to get in. With `hasLink`, the code is no slip. */
export function joiningText(failure: LinkFailure, record: SeatRecord, hasLink: boolean): string {
  const { code, isNearby } = record
  switch (failure.code) {
    case 'wrong-code':
      return hasLink
        ? `Room ${code} is not open: its host is away, or its game has finished. You will join by yourself if it opens.`
        : `There is no room ${code} ${isNearby ? 'on this network' : `at ${failure.address}`}. Check the code with the host, that their room is still open, and that you both use the same relay or network.`
    case 'host-away':
      return `The host of room ${code} is away. You will join by yourself when they are back.`
    case 'room-full':
    case 'kicked':
      return `Room ${code} already has two players. If you are one of them, use the app, browser or tab that you played in, or restore the game from Deleted games. Otherwise ask the host to free the seat, or for a new room.`
    case 'stranger':
      return `Room ${code} is not hosted by whoever made this link. Check that you have the whole link. If you have, someone may be listening in, so do not join by the code.`
    default:
      return linkText(failure, record)
  }
}

/** For a player who has a seat. `null` if the other is only away. */
export function absenceText(failure: LinkFailure, record: SeatRecord): string | null {
  switch (failure.code) {
    case 'host-away':
    case 'room-expired':
      return null
    case 'room-full':
    case 'kicked':
      return 'The room is not letting you in yet. Someone else may be in your seat.'
    case 'stranger':
    case 'code-taken':
      return `Someone else is hosting a room with the code ${record.code}.`
    case 'replaced':
      return 'Your seat has been taken from somewhere else. Close any other copy of this game.'
    default:
      return linkText(failure, record)
  }
}

function linkText({ code, detail, address }: LinkFailure, record: SeatRecord): string {
  if (code === 'version-mismatch') return detail
  if (code === 'no-door') return `The room could not be opened on this computer. ${detail}`
  if (code === 'bad-version')
    return 'The relay belongs to another version of Paratype Chess. Update the app or the relay.'
  if (code !== 'unreachable') return `The relay refused: ${detail}`
  if (detail === 'EHOSTUNREACH')
    return `${address} cannot be reached. If a Mac asks about the local network, allow it, or do so under Privacy & Security → Local Network.`
  if (detail === 'blocked')
    return `A page with an https address may not connect to ${address}. Use a wss relay, or open the host's link.`
  if (record.theirKey !== null)
    return `Nothing answers at ${record.joinAt ?? address}. Either that computer or your connection is down.`
  if (record.isNearby)
    return 'No host was found on this network. Check that your friend is hosting, or paste their invite link or address. Over the internet, both of you need the same relay.'
  const isFriend = record.hostAt === null && isLanAddress(address)
  const advice = isFriend
    ? " Your friend's firewall may be in the way: a relay gets round that."
    : ''
  return `Nothing answers at ${address}. Check the address and your connection, and that the ${record.hostAt === null ? 'host or ' : ''}relay is running.${advice}`
}
