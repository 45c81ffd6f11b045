import { NOT_TEXT } from '../vocabulary/errors'

export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new Error('The file is empty.')
  if (text.slice(0, 2).includes('\0')) throw new Error(NOT_TEXT)
  try {
    // Text that is copied from a chat comes in a Markdown fence.
    return JSON.parse(text.trimEnd().replace(/^```\w*|```$/g, ''))
  } catch (cause) {
    const { message } = cause as Error
    const position = /position (\d+)/.exec(message)?.[1]
    const line = position && text.slice(0, Number(position)).split(/\r\n|\r|\n/).length
    const problem = message.replace(/ in JSON at position.*/s, '').replace(/\s+/g, ' ')
    throw new Error(`${line ? `At line ${line}, this` : 'This'} is not JSON: ${problem}.`, {
      cause,
    })
  }
}
