import { Counter, Gauge, Histogram, Registry } from 'prom-client'
import { FAULTS, REFUSALS } from './refusals'

/** With a registry of its own, so that one process can run several relays. */
export class Metrics {
  readonly registry = new Registry()

  readonly rooms = new Gauge({
    name: 'rooms_active',
    help: 'Rooms, including those waiting for their host to come back.',
    registers: [this.registry],
  })

  readonly connections = new Gauge({
    name: 'connections_active',
    help: 'Open WebSocket connections.',
    registers: [this.registry],
  })

  readonly received = new Counter({
    name: 'messages_received_total',
    help: 'Frames received from clients.',
    registers: [this.registry],
  })

  readonly refusals = new Counter({
    name: 'refusals_total',
    help: 'Connections that the relay ended, by reason.',
    labelNames: ['reason'],
    registers: [this.registry],
  })

  readonly forwarding = new Histogram({
    name: 'forward_duration_seconds',
    help: "From receiving a frame to handing it to the other seat's socket.",
    buckets: [0.00005, 0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.01, 0.05],
    registers: [this.registry],
  })

  constructor() {
    // A series that starts at 1 hides its first event from `rate()`.
    for (const reason of [...Object.keys(REFUSALS), ...FAULTS]) this.refusals.inc({ reason }, 0)
  }
}
