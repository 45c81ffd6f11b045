import { expect, it } from 'vitest'
import { parseRulesFile } from '../src'
import { parseExampleFile } from '../src/measure/example-file'
import { open } from './reading'
import { seeded } from './support'

const READERS = [
  (text) => parseRulesFile(text, 'mix.json'),
  (text) => parseExampleFile(Buffer.from(text), 'label.json'),
  open,
]
const SOUND =
  '{\n  "version": 1,\n  "presets": [\n    "atomic"\n  ],\n  "packs": [{ "a": true }]\n}\n'

it.each([
  ['"atomic"', '"atomic",', 5, 'the comma on line 4 has nothing after it'],
  ['}]', '}],', 7, 'the comma on line 6 has nothing after it'],
  ['1,', '1, // the first', 2, 'comments are not allowed'],
  ['{', '{ // mine', 1, 'comments are not allowed'],
  ['{', '/* mine */\n{', 1, 'comments are not allowed'],
  ['"version"', "'version'", 2, 'single quotes must be double ones'],
  ['"version"', '“version”', 2, 'curly quotes must be straight ones'],
  ['"version"', 'version', 2, 'the word version needs double quotes'],
  ['"atomic"', '"atomic', 4, 'a text has no closing " on its line'],
  ['"atomic"', '"C:\\games"', 4, 'a backslash in a text must be written as \\\\'],
  ['true', 'True', 6, 'True must be written true'],
  ['  "packs"', '\u00a0 "packs"', 6, 'it has the invisible character U+00A0'],
  ['1,', '1', 3, 'a comma is missing after the value on line 2'],
  ['1,', ',', 2, 'a value is missing before ","'],
  ['"presets":', '"presets"', 3, 'a colon is missing after a name'],
  ['  ],', '  ,', 6, 'the [ on line 3 is not closed'],
  [' }]', ']', 6, 'the { on line 6 is not closed'],
  [']\n}', ']', 6, 'the file ends before the { on line 1 is closed'],
  [']\n}', ']\n}\n}', 8, '"}" follows the end'],
])('%j typed as %j gives the line and the cause', (right, wrong, line, cause) => {
  const text = SOUND.replace(right, wrong)
  for (const read of READERS)
    for (const saved of [text, text.replaceAll('\n', '\r\n')])
      expect(() => read(saved)).toThrow(`At line ${line}, this is not JSON: ${cause}`)
})

it('finds a line for whatever JSON.parse refuses', () => {
  const random = seeded(3)
  let refused = 0
  for (let round = 0; round < 2000; round++) {
    const signs = [...SOUND]
    signs.splice(
      random.below(signs.length),
      random.below(3),
      random.pick([...'{}[]",:\\/\t\f -+.e01\u2028\ufeff']),
    )
    const text = signs.join('').trim()
    try {
      JSON.parse(text)
    } catch {
      refused++
      expect(() => parseRulesFile(text, 'mix.json'), text).toThrow(
        /At line \d, this is not JSON: \S/,
      )
    }
  }
  expect(refused).toBeGreaterThan(1000)
  expect(() => parseRulesFile('['.repeat(1_000_000), 'mix.json')).toThrow('nest too deep')
})
