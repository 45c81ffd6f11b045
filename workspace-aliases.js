import { fileURLToPath } from 'node:url'

/** @type {(folder: string) => string} */
const source = (folder) => fileURLToPath(new URL(`${folder}/src/index.ts`, import.meta.url))

/** Tests and the app read the packages' sources, so neither waits for a build. */
export const workspaceAliases = [
  { find: /^@paratype\/rete$/, replacement: source('engine') },
  { find: /^@paratype\/chess$/, replacement: source('chess-rules') },
]
