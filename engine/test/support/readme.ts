import { readFileSync } from 'node:fs'

const readme = readFileSync(new URL('../../README.md', import.meta.url), 'utf8')

export const readmeProgram = [...readme.matchAll(/^```ts\r?\n(.*?)^```/gms)]
  .map(([, code]) => code)
  .join('\n')
