export { inviteLink, parseAddress, parseInvite } from './address'
export type { Socket, SocketEvents, Transport } from './connection'
export { DEFAULT_PORT, type Envelope } from './envelope'
export {
  fromGuest,
  fromHost,
  gameState,
  MAX_PARTS,
  offer,
  PART_LENGTH,
  proposal,
  timeControl,
  type FromGuest,
  type FromHost,
  type GameState,
  type Offer,
  type Proposal,
  type TimeControl,
} from './game-messages'
export { Link, type LinkEvent, type LinkFailure, type LinkOptions } from './link'
export { mintRoomCode } from './room-code'
