import { randomBytes } from 'node:crypto'
import { expect, it } from 'vitest'
import { inviteLink, mintRoomCode, parseAddress, parseInvite } from '../src'

it.each([
  ['192.168.1.20', 'ws://192.168.1.20:7357'],
  [' chess.local:9000 ', 'ws://chess.local:9000'],
  ['[fe80::1]', 'ws://[fe80::1]:7357'],
  ['WSS://chess.example.org/', 'wss://chess.example.org'],
  ['https://example.org/chess/?room=ABCDEF', 'wss://example.org/chess'],
  ['ftp://example.org', null],
  ['example.org:99999', null],
  ['two words', null],
])('reads the address %j', (typed, address) => expect(parseAddress(typed)).toBe(address))

it.each([
  ['abc–def', { code: 'ABCDEF', address: null }],
  ['ABC DEF\n', { code: 'ABCDEF', address: null }],
  [
    `Come and play (${inviteLink('wss://example.org', 'ABCDEF', 'c0ffee')}).`,
    { code: 'ABCDEF', address: 'wss://example.org', fingerprint: 'c0ffee' },
  ],
  [
    'http://10.0.0.2:7357/?from=mail&room=abcdef',
    { code: 'ABCDEF', address: 'ws://10.0.0.2:7357' },
  ],
  ['ABCDE0', null],
  ['ABCDE', null],
  ['paratype://join?room=ABCDEF', { code: 'ABCDEF', address: null }],
  [
    'paratype://join/?at=https://example.org/chess&room=ABCDEF',
    { code: 'ABCDEF', address: 'wss://example.org/chess' },
  ],
  [
    'paratype://join?room=ABCDEF&at=10.0.0.2%3A9000',
    { code: 'ABCDEF', address: 'ws://10.0.0.2:9000' },
  ],
  [
    'paratype://join?room=ABCDEF&at=10.0.0.2#key=C0FFEE',
    { code: 'ABCDEF', address: 'ws://10.0.0.2:7357', fingerprint: 'c0ffee' },
  ],
  ['paratype://join?at=file:///etc&room=ABCDEF', null],
])('reads the invitation %j', (typed, invite) => expect(parseInvite(typed)).toEqual(invite))

it('mints codes from all 31 characters, none of them a look-alike', () => {
  const codes = Array.from({ length: 500 }, () => mintRoomCode(randomBytes))
  expect(codes.every((code) => /^[2-9A-HJKMNP-Z]{6}$/.test(code))).toBe(true)
  expect(new Set(codes.join('')).size).toBe(31)
})
