import { fork } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'

interface Answers {
  cpu: { cpuUs: number }
  memory: { residentBytes: number; heapBytes: number }
}

export interface ServerProcess {
  readonly port: number
  ask<Question extends keyof Answers>(question: Question): Promise<Answers[Question]>
  stop(): Promise<unknown>
}

/** Runs a server whose first line of output is JSON with its port. */
export async function startServer(program: URL, flags: string[]): Promise<ServerProcess> {
  const child = fork(program, flags, {
    execArgv: ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  })
  const patience = () => ({ signal: AbortSignal.timeout(30_000) })
  const [firstLine] = await once(createInterface(child.stdout!), 'line', patience())
  return {
    port: JSON.parse(firstLine).port,
    async ask(question) {
      child.send(question)
      const [answer] = await once(child, 'message', patience())
      return answer
    },
    stop: () => Promise.all([once(child, 'exit'), child.kill('SIGKILL')]),
  }
}
