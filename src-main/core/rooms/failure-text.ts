import type { LinkFailure } from '@paratype/relay'

/** What went wrong on the way into a room, and what to do. `relay` is `null` for a search of the LAN. */
export function failureText(
  { code, detail }: LinkFailure,
  roomCode: string,
  relay: string | null,
): string {
  switch (code) {
    case 'wrong-code':
      return `There is no room ${roomCode}${relay ? ` at ${relay}` : ' on this network'}. Check the code with the host, and that you both use the same relay or network.`
    case 'room-full':
    case 'kicked':
      return `Room ${roomCode} already has two players. Ask the host for a new room.`
    case 'host-away':
      return `The host of room ${roomCode} is not connected. Ask them to open the game, then try again.`
    case 'code-taken':
      return 'Another room happens to have that code. Host again for a new one.'
    case 'bad-version':
      return 'The relay belongs to another version of Paratype Chess. Update the app or the relay.'
    case 'unreachable':
      if (detail === 'EHOSTUNREACH') {
        return 'The host cannot be reached. On a Mac, allow Paratype Chess under Privacy & Security → Local Network. Otherwise use a relay.'
      }
      return relay
        ? `Nothing answers at ${relay}. Check the address and your connection. If it is your friend's computer, their firewall may be in the way: a relay gets round that.`
        : 'No host was found on this network. Check that your friend is hosting, or paste their invite link or address. Over the internet, both of you need the same relay.'
    default:
      return `The relay refused: ${detail}`
  }
}

export const versionText = (host: string, guest: string): string =>
  `The host has Paratype Chess ${host} and the guest has ${guest}. Update the older one, or open the host's invite link in a browser.`
