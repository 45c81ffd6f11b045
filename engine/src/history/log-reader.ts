import { SessionError } from '../errors'
import type { Bindings } from '../rule'
import { frozenCopy, isList, isRecord, show, type Id, type JsonRecord } from '../values'
import { admitValue, type WorkingMemory } from '../working-memory'
import type { Happening } from './events'

function readEvent(event: JsonRecord, memory: WorkingMemory): Happening {
  const { type, attr, value, rule, bindings } = event
  if (type === 'fire' && typeof rule === 'string' && (bindings === null || isRecord(bindings))) {
    return { rule, bindings: (frozenCopy(bindings) ?? null) as Bindings | null }
  }
  if (type !== 'insert' && type !== 'retract') throw new Error(`${show(event)} is not an event.`)
  const id = event['id'] as Id
  const { attribute } = memory.writable(id, attr as string)
  const after = type === 'insert' ? admitValue(attribute, value) : undefined
  return { attribute, id, before: undefined, after }
}

/** Checks a whole log, which may have come from a file, and splits it into ticks. */
export function parseLog(events: unknown, memory: WorkingMemory): Happening[][] {
  if (!isList(events)) throw new SessionError(`A log is a list of events, not ${show(events)}.`)
  const ticks: Happening[][] = []
  let last: JsonRecord | undefined
  for (const [position, event] of events.entries()) {
    try {
      if (!isRecord(event)) throw new Error(`${show(event)} is not an event.`)
      if (last && event['seq'] !== Number(last['seq']) + 1) {
        throw new Error(`sequence number ${show(event['seq'])} follows ${show(last['seq'])}.`)
      }
      if (!last || event['tick'] !== last['tick']) ticks.push([])
      ticks.at(-1)?.push(readEvent(event, memory))
      last = event
    } catch (cause) {
      throw new SessionError(`Event ${position} of the log: ${(cause as Error).message}`, { cause })
    }
  }
  return ticks
}
