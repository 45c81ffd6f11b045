#!/usr/bin/env node
// Committed, because npm links only a launcher that exists when it installs.
import { existsSync, readFileSync } from 'node:fs'
import { launch } from '../scripts/launch.js'

const USAGE = `Usage: paratype-chess [game file or paratype: link] [--user-data-dir=FOLDER]

Opens the game in Electron, if that is installed beside this package.
Otherwise serves the browser build, and prints its address.`

const own = (/** @type {string} */ path) => new URL(`../${path}`, import.meta.url)
const flags = new Set(process.argv.slice(2))

if (flags.has('--help') || flags.has('-h')) console.log(USAGE)
else if (flags.has('--version')) {
  console.log(JSON.parse(readFileSync(own('package.json'), 'utf8')).version)
} else if (existsSync(own('out/web/index.html'))) await launch()
else {
  console.error('paratype-chess is not built yet. Run "npm run build" in its source folder first.')
  process.exitCode = 2
}
