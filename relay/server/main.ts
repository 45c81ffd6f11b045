import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { pino } from 'pino'
import { relayCommand, type Settings } from './command-line'
import { startRelay } from './start-relay'

const hasPage = (folder: string): boolean => existsSync(join(folder, 'index.html'))

/** A checkout has the browser build in `out/web`; a package carries it beside this file. */
const ownWebRoot = (): string | undefined =>
  ['../../out/web', 'web']
    .map((path) => fileURLToPath(new URL(path, import.meta.url)))
    .find(hasPage)

const command = relayCommand().parse()
const { logLevel, webRoot = ownWebRoot(), ...settings } = command.opts<Settings>()
if (webRoot && !hasPage(webRoot)) {
  command.error(`${webRoot} has no index.html. Give --web-root the folder of the browser build.`)
}

const logger = pino({ level: logLevel, base: null, timestamp: pino.stdTimeFunctions.isoTime })
const relay = await startRelay({ ...settings, webRoot, logger }).catch((error: Error) =>
  command.error(`The relay cannot start: ${error.message}. Choose another --host or --port.`),
)

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => void relay.close().then(() => logger.info({ signal }, 'relay stopped')))
}
logger.info({ host: settings.host, port: relay.port, webRoot }, 'relay listening')
