import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { app, protocol } from 'electron'

// Not `paratype`, which is kept for links that come from outside the app.
const SCHEME = 'app'
const MEDIA_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
}

/** The one page that the window shows and that may use the bridge. */
export function pageUrl(): string {
  const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL
  return `${devServer ?? `${SCHEME}://paratype`}/`
}

/** Must run before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: SCHEME,
      privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true },
    },
  ])
}

export function serveRenderer(folder: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const { pathname } = new URL(url)
    const file = join(folder, pathname === '/' ? 'index.html' : pathname)
    const type = MEDIA_TYPES[extname(file)]
    const bytes = type && file.startsWith(folder + sep) && (await readFile(file).catch(() => null))
    if (!bytes) return new Response(null, { status: 404 })
    return new Response(bytes, { headers: { 'content-type': `${type}; charset=utf-8` } })
  })
}
