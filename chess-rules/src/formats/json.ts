import { NOT_TEXT } from '../vocabulary/errors'
import { describeSlip } from './json-slip'

export function parseJson(text: string): unknown {
  // Text that is copied from a chat comes in a Markdown fence.
  const json = text
    .replace(/^```\w*/, '')
    .trimEnd()
    .replace(/```$/, '')
    .trimEnd()
  if (json === '') throw new Error('The file is empty.')
  if (text.slice(0, 2).includes('\0')) throw new Error(NOT_TEXT)
  try {
    return JSON.parse(json)
  } catch (cause) {
    throw new Error(describeSlip(json), { cause })
  }
}
