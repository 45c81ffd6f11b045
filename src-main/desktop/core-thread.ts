import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import type { AppView } from '../core/api/view'

type CallName = 'currentView' | 'send' | 'ask' | 'flush' | 'sleep' | 'wake' | 'close' | 'logFailure'

export type CoreCalls = Readonly<Record<CallName, (payload: unknown) => unknown>>

export interface CoreSetup {
  readonly profile: string
}

export interface Call {
  readonly id: number
  readonly name: CallName
  readonly payload: unknown
}

type Answer = { readonly id: number; readonly returned?: unknown; readonly failure?: string }

export type FromCore = Answer | { readonly view: AppView }

/** A core that is stuck must not keep the app open. Any write that is cut off leaves the old file. */
const CLOSE_WAIT_MS = 10_000

/**
 * The core, in a thread of its own, so that neither loading the rules nor a slow request holds up
 * the window's input. Calls made while it loads wait for it, in order.
 */
export class CoreThread {
  onView: (view: AppView) => void = () => undefined
  private worker: Promise<Worker> | null = null
  /** Two cores on one profile would write over each other, so a new one waits for this. */
  private stopped: Promise<unknown> = Promise.resolve()
  private readonly waiting = new Map<number, (answer: Answer) => void>()
  private lastId = 0

  constructor(
    private readonly setup: CoreSetup,
    private readonly onDeath: (error: unknown) => void,
  ) {}

  /** Does nothing if it is running. */
  start(): void {
    if (this.worker) return
    const starting: Promise<Worker> = this.stopped.then(() =>
      new Worker(join(import.meta.dirname, 'core-worker.js'), { workerData: this.setup })
        .on('error', this.onDeath)
        .on('message', (message: FromCore) => {
          if (!('view' in message)) this.receive(message)
          // A new page would take the last views of an old core for later than its own.
          else if (this.worker === starting) this.onView(message.view)
        }),
    )
    this.worker = starting
  }

  /** Has the core store everything and let go of the network, and ends its thread. Never rejects. */
  async stop(): Promise<void> {
    const { worker } = this
    if (worker) {
      const closed = Promise.race([this.call('close'), delay(CLOSE_WAIT_MS, null, { ref: false })])
      this.worker = null
      this.stopped = Promise.allSettled([closed]).then(async () => void (await worker).terminate())
    }
    await this.stopped
  }

  /** A core that has been stopped has no answer. */
  async call(name: CallName, payload?: unknown): Promise<unknown> {
    const worker = await this.worker
    if (!worker) return
    return new Promise((resolve, reject) => {
      const id = ++this.lastId
      worker.postMessage({ id, name, payload } satisfies Call)
      this.waiting.set(id, ({ returned, failure }) =>
        failure === undefined ? resolve(returned) : reject(new Error(failure)),
      )
    })
  }

  private receive(answer: Answer): void {
    this.waiting.get(answer.id)?.(answer)
    this.waiting.delete(answer.id)
  }
}
