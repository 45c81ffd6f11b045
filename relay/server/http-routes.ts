import { STATUS_CODES, type RequestListener, type ServerResponse } from 'node:http'
import serveStatic from 'serve-static'
import { version } from '../package.json'
import type { Metrics } from './metrics'

const SECURITY_HEADERS = new Map([
  [
    'content-security-policy',
    // Any relay, not only this one: the player can name another in the settings.
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
      "connect-src 'self' ws: wss:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  ],
  ['x-content-type-options', 'nosniff'],
  // An invitation's address holds the room code.
  ['referrer-policy', 'no-referrer'],
])

function answer(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store' }).end(body)
}

function fail(response: ServerResponse, status: number): void {
  if (response.headersSent) response.destroy()
  else answer(response, status, 'text/plain', `${STATUS_CODES[status]}\n`)
}

/** `/healthz`, `/metrics`, and the browser build if there is one. */
export function httpRoutes(metrics: Metrics, webRoot: string | undefined): RequestListener {
  const files = webRoot ? serveStatic(webRoot, { dotfiles: 'ignore', redirect: false }) : null
  return (request, response) => {
    for (const [name, value] of SECURITY_HEADERS) response.setHeader(name, value)
    const path = request.url?.split('?')[0]
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      fail(response.setHeader('allow', 'GET, HEAD'), 405)
    } else if (path === '/healthz') {
      answer(response, 200, 'application/json', JSON.stringify({ ok: true, version }))
    } else if (path === '/metrics') {
      metrics.registry.metrics().then(
        (text) => answer(response, 200, metrics.registry.contentType, text),
        () => fail(response, 500),
      )
    } else if (files && path?.startsWith('/')) {
      files(request, response, (error) => fail(response, error?.status ?? 404))
    } else fail(response, 404)
  }
}
