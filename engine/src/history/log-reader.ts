import { SessionError } from '../language/errors'
import { frozenCopy, isList, isRecord, show, type Id, type JsonRecord } from '../language/values'
import { factRow, type WorkingMemory } from '../matching/working-memory'
import type { Fired } from '../network/memory/elements'
import { isChange, type Happening } from './events'

function readEvent(event: JsonRecord, memory: WorkingMemory, author: Fired | null): Happening {
  const { type, attr, value, rule } = event
  const bindings = frozenCopy(event['bindings'])
  if (type === 'fire' && typeof rule === 'string' && (bindings === null || isRecord(bindings))) {
    const variables = Object.keys(bindings ?? {})
    return { rule, variables, values: bindings && Object.values(bindings) }
  }
  if (type !== 'insert' && type !== 'retract') throw new Error(`${show(event)} is not an event.`)
  const id = event['id'] as Id
  const { attribute } = memory.writable(id, attr as string)
  const after = type === 'insert' ? factRow(attribute, id, value) : null
  return { attribute, id, before: null, after, formerAuthor: null, author }
}

function checkOrder({ seq, tick }: JsonRecord, last: JsonRecord | undefined): void {
  if (!Number.isInteger(seq) || !Number.isInteger(tick)) {
    throw new Error('seq and tick must be whole numbers.')
  }
  if (last === undefined) return
  if (seq !== Number(last['seq']) + 1) {
    throw new Error(`sequence number ${show(seq)} follows ${show(last['seq'])}.`)
  }
  if (Number(tick) < Number(last['tick'])) {
    throw new Error(`tick ${show(tick)} follows ${show(last['tick'])}.`)
  }
}

/** Checks a whole log, which may have come from a file, and splits it into ticks. */
export function parseLog(events: unknown, memory: WorkingMemory): Happening[][] {
  if (!isList(events)) throw new SessionError(`A log is a list of events, not ${show(events)}.`)
  const ticks: Happening[][] = []
  let last: JsonRecord | undefined
  for (const [position, event] of events.entries()) {
    try {
      if (!isRecord(event)) throw new Error(`${show(event)} is not an event.`)
      checkOrder(event, last)
      if (!last || event['tick'] !== last['tick']) ticks.push([])
      const tick = ticks.at(-1) as Happening[]
      const previous = tick.at(-1)
      // Within a tick, all that follows a firing is that handler's work, up to the next firing.
      const author = previous && isChange(previous) ? previous.author : previous
      tick.push(readEvent(event, memory, author ?? null))
      last = event
    } catch (cause) {
      throw new SessionError(`Event ${position} of the log: ${(cause as Error).message}`, { cause })
    }
  }
  return ticks
}
