import { Program } from '../compile/program'
import { History, type HistoryOptions } from '../history/history'
import { Inspector } from '../inspect/inspector'
import { SessionError } from '../language/errors'
import type { Registry } from '../language/registry'
import type { Rule } from '../language/rule'
import type { Schema } from '../language/schema'
import { show } from '../language/values'
import { DEFAULT_WORK_LIMIT, Layer } from '../matching/layer'
import { Matcher } from '../matching/matcher'
import { WorkingMemory } from '../matching/working-memory'
import { Ticker } from './ticker'

export interface SessionOptions<S extends Schema> {
  readonly schema: S
  readonly rules?: readonly Rule[]
  readonly registry?: Registry<NoInfer<S>>
  readonly layer?: Layer<NoInfer<S>>
  /** Fire after every change, instead of at `fire()`. */
  readonly autoFire?: boolean
  /** The longest chain of firings that cause one another. The default is 64, and 0 is no limit. */
  readonly recursionLimit?: number
  /** The most steps of matching in one tick. The default is 4,000,000, and 0 is no limit. */
  readonly workLimit?: number
  readonly history?: HistoryOptions | false
  /** For development: throw if rule code uses the clock, randomness, timers or I/O. */
  readonly guardPurity?: boolean
}

export interface SessionParts {
  readonly ticker: Ticker
  readonly inspector: Inspector
}

/** Builds what a session runs on. A fork passes the compiled rules and the past that it shares. */
export function assemble<S extends Schema>(
  options: SessionOptions<S>,
  program = Program.compile(options.schema, options.registry ?? {}, options.rules ?? []),
  history = new History(options.history ?? {}),
): SessionParts {
  const {
    layer,
    recursionLimit = 64,
    workLimit = DEFAULT_WORK_LIMIT,
    guardPurity = false,
  } = options
  requireLimit('recursionLimit', recursionLimit)
  requireLimit('workLimit', workLimit)
  const shared = layer ? Layer.contentOf(layer) : null
  const memory = new WorkingMemory(program, shared?.memory ?? null)
  const matcher = new Matcher(program, memory, recursionLimit)
  return {
    ticker: new Ticker(matcher, history, { workLimit, guardPurity }),
    inspector: new Inspector(matcher, shared, workLimit),
  }
}

function requireLimit(name: string, limit: number): void {
  if (limit >= 0) return
  throw new SessionError(`${name} must be a number, or 0 for no limit, not ${show(limit)}.`)
}
