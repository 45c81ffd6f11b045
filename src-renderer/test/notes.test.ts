import { expect, it } from 'vitest'
import { glyphOf, glyphText } from '../history/glyphs'
import { readNotes } from '../history/notes'

it.each([
  ['0.39', '+0.39'],
  ['-4.1,22', '−4.10'],
  ['-0.00', '0.00'],
  ['#3', '#3'],
  ['#-12', '#−12'],
  ['soon', null],
])('reads the evaluation %s', (value, evaluation) =>
  expect(readNotes(`[%eval ${value}]`).evaluation).toBe(evaluation),
)

it('parts the words of a comment from its commands', () => {
  expect(
    readNotes('Good [%csl Rd4] [sic] [%cal Ge2e4, Ya10j1,X] move [%emt 0:01:05][%evp 1,2]'),
  ).toEqual({
    text: 'Good [sic] move',
    evaluation: null,
    spentMs: 65_000,
    shapes: [
      { from: 'd4', to: 'd4', brush: 'red' },
      { from: 'e2', to: 'e4', brush: 'green' },
      { from: 'a10', to: 'j1', brush: 'yellow' },
    ],
  })
})

it('shows every glyph, and names the side that it speaks of', () => {
  expect(glyphText([17, 5, 201])).toBe('!? ∓ $201')
  const nameOf = (colour) => ({ white: 'Sente', black: 'Gote' })[colour]
  expect([16, 23].map((nag) => glyphOf(nag, nameOf)[1])).toEqual([
    'Sente is better',
    'Gote is in zugzwang',
  ])
})
