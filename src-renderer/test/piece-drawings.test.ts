import { LOOKS } from '@paratype/chess'
import { expect, test } from 'vitest'
import { drawingOf } from '../pieces/fairy/drawings'
import { isWrittenOn } from '../pieces/piece-props'
import { isInSprite } from '../pieces/sprite'

const unknown = drawingOf('unicorn')

test('every look that is not written on has a drawing of its own', () => {
  const drawings = LOOKS.filter((look) => !isWrittenOn(look)).map(drawingOf)
  const different = new Set([unknown, ...drawings].map((drawing) => JSON.stringify(drawing)))
  expect(different.size).toBe(drawings.length + 1)
})

test.each(['M10 10H30V30Z', 'm 10,10 h20 v20 z', 'M.5-1H30V30Z'])('%s is a body', (path) => {
  expect(drawingOf(path)).toEqual([{ body: path }])
})

test.each(['mammoth', 'constructor', '', '<path/>'])('"%s" gets the plain piece', (look) => {
  expect(isInSprite(look)).toBe(false)
  expect(drawingOf(look)).toBe(unknown)
})
