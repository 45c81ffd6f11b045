const retry = (message: string): Explanation => ({ message, retryable: true })
const final = (message: string): Explanation => ({ message, retryable: false })

interface Explanation {
  readonly message: string
  readonly retryable: boolean
}

export const REFUSALS = {
  'wrong-code': final('No room has that code. Check it with the host.'),
  'host-away': retry('The host is not connected. Try again in a moment.'),
  'room-full': final('That room already has two players. Ask the host for a new one.'),
  'code-taken': final('Another room has that code. Host again to get a new one.'),
  replaced: final('This seat was taken over from another window. Carry on there.'),
  kicked: final('The host freed your seat. Ask the host for a new invitation.'),
  'bad-version': final('The app and the relay are of different versions. Update the older one.'),
  'bad-message': final('The relay could not accept a message. Update the app and try again.'),
  'bad-origin': final('This page may not use the relay. Open the page that the relay serves.'),
  RATE_LIMIT: retry('Too many messages at once. Connect again and send more slowly.'),
  'too-many-attempts': retry('Too many wrong codes from your address. Wait a few minutes.'),
  'too-many-connections': retry('Too many connections from your address. Close some first.'),
  'too-many-rooms': retry('Too many rooms from your address. Close some, or wait a few minutes.'),
  'room-expired': retry('The room was idle for too long. Host the game again.'),
} as const

export type Refusal = keyof typeof REFUSALS

/** Reasons to disconnect that come with no `error` frame, because the peer would not read one. */
export const FAULTS = [
  'frame-too-large',
  'bad-frame',
  'not-reading',
  'no-heartbeat',
  'no-seat',
] as const

export type Fault = (typeof FAULTS)[number]
