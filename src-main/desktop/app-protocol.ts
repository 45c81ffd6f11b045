import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { app, protocol } from 'electron'

// Not `paratype`, which is kept for links that come from outside the app.
const SCHEME = 'app'
const MEDIA_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
}

/** The one page that the window shows and that may use the bridge. */
export function pageUrl(): string {
  const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL
  return `${devServer ?? `${SCHEME}://paratype`}/`
}

/** Must run before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ])
}

export function serveRenderer(folder: string): void {
  protocol.handle(SCHEME, async (request) => {
    const { pathname } = new URL(request.url)
    const file = join(folder, pathname === '/' ? 'index.html' : pathname)
    const mediaType = MEDIA_TYPES[extname(file)]
    if (!mediaType || !file.startsWith(folder + sep)) return notFound()
    return readFile(file).then(
      (bytes) => new Response(new Uint8Array(bytes), { headers: { 'content-type': mediaType } }),
      notFound,
    )
  })
}

function notFound(): Response {
  return new Response(null, { status: 404 })
}
