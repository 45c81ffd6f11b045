import { fileURLToPath } from 'node:url'

/** @type {(folder: string, part?: string) => string} */
const source = (folder, part = 'src') =>
  fileURLToPath(new URL(`${folder}/${part}/index.ts`, import.meta.url))

/** Tests and the app read the packages' sources, so neither waits for a build. */
export const workspaceAliases = [
  { find: /^@paratype\/rete$/, replacement: source('engine') },
  { find: /^@paratype\/chess$/, replacement: source('chess-rules') },
  { find: /^@paratype\/chess\/inspect$/, replacement: source('chess-rules', 'src/inspect') },
  { find: /^@paratype\/relay$/, replacement: source('relay') },
  { find: /^@paratype\/relay\/server$/, replacement: source('relay', 'server') },
]
