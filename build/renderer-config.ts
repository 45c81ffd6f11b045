import type { Plugin, UserConfig } from 'vite'
import { workspaceAliases } from '../workspace-aliases.js'
import { fromRoot } from './from-root.js'
import { thirdPartyNotices } from './third-party-notices.js'

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
]

/** Builds only: hot reload needs inline scripts and a socket. */
const contentSecurityPolicy = (sockets: readonly string[]): Plugin => ({
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: {
        'http-equiv': 'Content-Security-Policy',
        content: [...CONTENT_SECURITY_POLICY, ["connect-src 'self'", ...sockets].join(' ')].join(
          '; ',
        ),
      },
      injectTo: 'head-prepend',
    },
  ],
})

/** The pieces are drawn to eight decimals. Two are exact to a fiftieth of a pixel, and a quarter smaller. */
const compactPieces: Plugin = {
  name: 'compact-pieces',
  transform: {
    filter: { id: /cm-chessboard.*\.svg\?raw$/ },
    handler: (code) => ({
      code: code
        .replace(/\d+\.\d{3,}/g, (number) => String(Number(Number(number).toFixed(2))))
        .replace(/(\\n)+ +/g, ' ')
        // The drawing program's names for the parts, to which nothing refers.
        .replace(/ id=\\"[A-Z][\w-]*\\"/g, ''),
      map: null,
    }),
  },
}

/** The page is written to React's API and runs on Preact, which spares a phone 58 KB of its first load. */
const PREACT = { find: /^react(-dom)?(?=\/|$)/, replacement: 'preact/compat' }

/** What the desktop's page and the browser build have in common. The CSP lets it dial `sockets`. */
export function rendererConfig(outDir: string, sockets: readonly string[] = []): UserConfig {
  return {
    root: fromRoot('src-renderer'),
    base: './',
    plugins: [compactPieces, contentSecurityPolicy(sockets), thirdPartyNotices()],
    // The engine asks for the last version of its hashes that `require` can load. One copy will do.
    resolve: { alias: [...workspaceAliases, PREACT], dedupe: ['@noble/hashes'] },
    server: { host: '127.0.0.1' },
    build: {
      outDir: fromRoot(outDir),
      emptyOutDir: true,
      minify: true,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: { input: fromRoot('src-renderer/index.html') },
    },
  }
}
