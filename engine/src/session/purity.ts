/** By owner, starting from the global object: what a pure function may not call. */
const IMPURE: Readonly<Record<string, readonly string[]>> = {
  Math: ['random'],
  Date: ['now'],
  performance: ['now'],
  crypto: ['getRandomValues', 'randomUUID'],
  console: ['log', 'info', 'warn', 'error', 'debug'],
  process: ['hrtime', 'nextTick'],
  globalThis: ['setTimeout', 'setInterval', 'setImmediate', 'queueMicrotask', 'fetch', 'WebSocket'],
}

function refuse(name: string): never {
  throw new Error(`${name} is not pure. Pass the time, chance or input in as a fact.`)
}

/** Runs rule code with the clock, randomness, timers and I/O replaced by functions that throw. */
export function purely<T>(run: () => T): T {
  const restorers: (() => void)[] = []
  const replace = (owner: object, name: string, value: unknown): void => {
    const original = Reflect.getOwnPropertyDescriptor(owner, name)
    if (!Reflect.defineProperty(owner, name, { value, configurable: true, writable: true })) return
    restorers.push(() => {
      if (original) Reflect.defineProperty(owner, name, original)
      else Reflect.deleteProperty(owner, name)
    })
  }
  const global = (name: string): object | undefined =>
    Reflect.get(globalThis, name) as object | undefined
  for (const [ownerName, names] of Object.entries(IMPURE)) {
    const owner = global(ownerName)
    if (owner === undefined) continue
    for (const name of names.filter((name) => name in owner)) {
      replace(owner, name, function () {
        refuse(ownerName === 'globalThis' ? name : `${ownerName}.${name}`)
      })
    }
  }
  const datesWithoutClock = new Proxy(global('Date') as new (...args: unknown[]) => object, {
    apply: (): never => refuse('Date()'),
    construct: (Original, args): object =>
      args.length === 0 ? refuse('new Date()') : new Original(...(args as unknown[])),
  })
  replace(globalThis, 'Date', datesWithoutClock)
  try {
    return run()
  } finally {
    for (const restore of restorers) restore()
  }
}
