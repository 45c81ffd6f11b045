import { mergeConfig, type Plugin } from 'vite'
import { fromRoot } from './build/from-root.js'
import { inlineChessFacts } from './build/inline-chess-facts.js'
import { rendererConfig } from './build/renderer-config.js'

const CORE_ENTRY = '/browser-core.ts'

/** Runs the core in the page ahead of the renderer, in the place of the desktop's preload. */
const coreInPage: Plugin = {
  name: 'core-in-page',
  resolveId: (id) => (id === CORE_ENTRY ? fromRoot('src-main/browser/index.ts') : null),
  transformIndexHtml: {
    order: 'pre',
    handler: () => [
      { tag: 'script', attrs: { type: 'module', src: CORE_ENTRY }, injectTo: 'head' },
    ],
  },
}

// Here the core is in the page, and dials whichever relay the player names.
const SOCKETS = ['ws:', 'wss:']

export default mergeConfig(rendererConfig('out/web', SOCKETS), {
  plugins: [coreInPage, inlineChessFacts],
  // scripts/check-web-size.js is the limit that counts.
  build: { chunkSizeWarningLimit: 700 },
})
