#!/usr/bin/env node
// Committed, because npm links only a launcher that exists when it installs.
import { existsSync } from 'node:fs'

const program = new URL('../dist/cli.js', import.meta.url)
if (existsSync(program)) await import(program.href)
else {
  console.error('paratype is not built yet. Run "npm run build" first.')
  process.exitCode = 2
}
