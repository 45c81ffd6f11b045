import { Command, InvalidArgumentError, Option } from 'commander'
import { version } from '../package.json'
import { DEFAULT_PORT } from '../src/envelope'
import { LIMITS } from './limits'
import type { RelayOptions } from './start-relay'

export interface Settings extends Omit<RelayOptions, 'logger'> {
  readonly logLevel: string
}

const wholeNumber =
  (least: number, most = 2 ** 31 - 1) =>
  (typed: string): number => {
    if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed)
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`)
  }

function originList(typed: string): string[] {
  const entries = typed.split(/[\s,]+/).filter(Boolean)
  return entries.map((entry) => {
    if (entry === '*') return entry
    if (/^https?:\/\//i.test(entry) && URL.canParse(entry)) return new URL(entry).origin
    throw new InvalidArgumentError(`Write "${entry}" as an origin, like https://chess.example.`)
  })
}

/** The flag `--max-frame-bytes` is also the environment variable `MAX_FRAME_BYTES`. */
function option(flag: string, placeholder: string, meaning: string): Option {
  return new Option(`--${flag} <${placeholder}>`, meaning).env(
    flag.replaceAll('-', '_').toUpperCase(),
  )
}

export function relayCommand(): Command {
  const options = [
    option('host', 'address', 'address to listen on (default: every interface)'),
    option('port', 'n', 'port to listen on; 0 for any')
      .argParser(wholeNumber(0, 65_535))
      .default(DEFAULT_PORT),
    option('web-root', 'folder', 'the browser build; "" serves no page (default: its own)'),
    option('allowed-origins', 'list', 'other pages that may connect, with commas').argParser(
      originList,
    ),
    option('trust-proxy', 'n', 'proxies in front that append to X-Forwarded-For')
      .argParser(wholeNumber(0))
      .default(0),
    option('log-level', 'level', 'least level to log')
      .choices(['debug', 'info', 'warn', 'error', 'silent'])
      .default('info'),
    ...Object.entries(LIMITS).map(([name, [usual, meaning]]) => {
      const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)
      return option(flag, 'n', meaning).argParser(wholeNumber(1)).default(usual)
    }),
  ]
  const command = new Command('paratype-relay')
    .description('Pairs Paratype Chess players by room code, and serves the browser build.')
    .version(version)
  for (const each of options) command.addOption(each)
  return command
}
