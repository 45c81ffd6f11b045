export { DEFAULT_LIMITS, type Limits } from './limits'
export type { RelayLog } from './log'
export { startRelay, type Relay, type RelayOptions } from './start-relay'
