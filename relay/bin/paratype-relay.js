#!/usr/bin/env node
// Committed, because npm links only a launcher that exists when it installs.
import { existsSync } from 'node:fs'

const relay = new URL('../dist/cli.js', import.meta.url)
if (!existsSync(relay)) {
  console.error('paratype-relay is not built yet. Run "npm run build" first.')
  process.exit(2)
}
await import(relay.href)
