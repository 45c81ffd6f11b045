export const GLYPH_FONTS =
  "'Hiragino Mincho ProN', 'Yu Mincho', 'Songti TC', 'Noto Serif CJK JP', 'Noto Sans CJK JP', serif"

/** Unicode has no character here, so it is drawn as any that is missing. */
const UNASSIGNED = '\u0378'

const known = new Map<string, boolean>()

function outlineOf(character: string): string | undefined {
  const context = document.createElement('canvas').getContext('2d')
  if (!context) return undefined
  context.font = `100px ${GLYPH_FONTS}`
  const size = context.measureText(character)
  return [size.width, size.actualBoundingBoxAscent, size.actualBoundingBoxRight].join()
}

/** Whether the system can draw the text. We ship no font, and an empty box would say nothing. */
export function hasFontFor(text: string): boolean {
  const has = known.get(text) ?? [...text].every((one) => outlineOf(one) !== outlineOf(UNASSIGNED))
  known.set(text, has)
  return has
}
