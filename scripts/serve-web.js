import { join } from 'node:path'
import { ROOT } from './workspace.js'

/**
 * Serves `out/web` on loopback until the process ends.
 * @returns {Promise<void>}
 */
export async function serveWeb() {
  // Imported late, as it may have been installed only a moment ago.
  const { preview } = await import('vite')
  const server = await preview({ configFile: join(ROOT, 'vite.web.config.ts'), logLevel: 'warn' })
  const { origin, port } = new URL(server.resolvedUrls?.local[0] ?? '')
  const usualPort = server.config.preview.port
  if (Number(port) !== usualPort) {
    console.log(
      `Port ${usualPort} is taken. Games saved under that port will not show under this one.`,
    )
  }
  console.log(`Play at ${origin} (Ctrl+C stops the server)`)
}
