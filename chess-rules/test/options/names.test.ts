import { expect, it } from 'vitest'
import { variants } from '../../src'
import { kernelWith } from '../../src/kernel'
import { OPTIONS } from '../../src/options'
import { presetPacks } from '../../src/presets'
import { pluralOf } from '../../src/vocabulary/plural'

/** These games are named after something that productions speak of. */
const COMMON_WORDS = ['extinction', 'petrified', 'nightrider', 'no castling']

it('names no variant in any production', () => {
  const rules = [
    ...kernelWith(OPTIONS.flatMap((option) => option.rules)),
    ...presetPacks.flatMap((pack) => pack.rules),
  ]
  const text = JSON.stringify(rules).toLowerCase()
  const named = variants
    .flatMap(({ id, name }) => [id, name.toLowerCase()])
    .filter((word) => !COMMON_WORDS.includes(word) && new RegExp(`\\b${word}\\b`).test(text))
  expect(named).toEqual([])
  expect(text).not.toContain('"attr":"variant"')
})

it('has the plurals of pieces', () => {
  const names = [
    'king',
    'phoenix',
    'janus',
    'wolf',
    'man',
    'spearman',
    'shaman',
    'lady',
    'monkey',
    'goose',
  ]
  expect(names.map(pluralOf).join(' ')).toBe(
    'kings phoenixes januses wolves men spearmen shamans ladies monkeys geese',
  )
})
