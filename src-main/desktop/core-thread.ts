import { join } from 'node:path'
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

/**
 * The core, in a thread of its own, so that neither loading the rules nor a slow request holds up
 * the window's input. Calls made while it loads wait for it, in order.
 */
export class CoreThread {
  onView: (view: AppView) => void = () => undefined
  private readonly worker: Worker
  private readonly waiting = new Map<number, (answer: Answer) => void>()
  private lastId = 0

  constructor(setup: CoreSetup, onDeath: (error: unknown) => void) {
    this.worker = new Worker(join(import.meta.dirname, 'core-worker.js'), { workerData: setup })
      .on('error', onDeath)
      .on('message', (message: FromCore) => {
        if ('view' in message) return this.onView(message.view)
        this.waiting.get(message.id)?.(message)
        this.waiting.delete(message.id)
      })
  }

  call(name: CallName, payload?: unknown): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const id = ++this.lastId
      this.worker.postMessage({ id, name, payload } satisfies Call)
      this.waiting.set(id, ({ returned, failure }) =>
        failure === undefined ? resolve(returned) : reject(new Error(failure)),
      )
    })
  }
}
