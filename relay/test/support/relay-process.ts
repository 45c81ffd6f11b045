import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'

export interface LogLine {
  readonly msg: string
  readonly room?: string
  readonly port?: number
}

export interface RelayProcess {
  readonly port: number
  /** Resolves with the exit status. */
  stop(signal: NodeJS.Signals): Promise<number | null>
}

const MAIN = fileURLToPath(new URL('../../server/main.ts', import.meta.url))

/** The relay's command on loopback, from source. Rejects with its error output if it cannot start. */
export function spawnRelay(
  flags: string[],
  onLine?: (line: LogLine) => void,
): Promise<RelayProcess> {
  const child = spawn(process.execPath, ['--import', 'tsx', MAIN, '--host', '127.0.0.1', ...flags])
  const ended = once(child, 'close').then(([status]) => status as number | null)
  const stop = (signal: NodeJS.Signals) => {
    child.kill(signal)
    return ended
  }
  let complaint = ''
  child.stderr.on('data', (text) => (complaint += text))
  return new Promise((resolve, reject) => {
    ended.then((status) => reject(new Error(`Exit status ${status}: ${complaint}`)), reject)
    createInterface(child.stdout).on('line', (text) => {
      const line: LogLine = JSON.parse(text)
      if (line.msg === 'relay listening') resolve({ port: line.port!, stop })
      onLine?.(line)
    })
  })
}
