import { defineConfig } from 'electron-vite'
import { fromRoot, rendererConfig } from './build/renderer-config.js'
import { recordBundledPackages } from './build/third-party-notices.js'
import { workspaceAliases } from './workspace-aliases.js'

export default defineConfig({
  main: {
    plugins: [recordBundledPackages()],
    resolve: { alias: workspaceAliases },
    build: { rolldownOptions: { input: fromRoot('src-main/desktop/index.ts') } },
  },
  preload: {
    plugins: [recordBundledPackages()],
    build: {
      rolldownOptions: {
        input: fromRoot('src-preload/index.ts'),
        // A sandboxed preload cannot be an ES module.
        output: { format: 'cjs', entryFileNames: 'index.cjs' },
      },
    },
  },
  renderer: rendererConfig('out/renderer'),
})
