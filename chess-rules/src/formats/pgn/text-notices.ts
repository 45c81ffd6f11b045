import { quoted } from '../../vocabulary/errors'
import type { PgnEntry } from './draft'
import type { MainLine } from './movetext'
import { readPositionLine } from './position-line'
import { tagOf } from './rule-tags'

/** A byte that is not of the file's encoding, or UTF-8 that was read as Latin-1. */
const GARBLED = /\ufffd|Ã[\u0080-\u00bf]|â€/

/** Where a game was read as PGN has it, and its writer may have meant something else. */
export function textNotices({ tags, comment, movetext }: PgnEntry, line: MainLine): string[] {
  const notices: string[] = []
  const speaksOfPosition = tagOf(tags, 'SetUp') === '1' || readPositionLine(comment) !== null
  if (speaksOfPosition && !tagOf(tags, 'FEN'))
    notices.push(
      'It speaks of a position, but has no FEN tag, so it is played from the usual start.',
    )
  if (line.swallowed !== null)
    notices.push(
      `The comment ${quoted(line.swallowed.trim(), 40)} may hold moves of the game. Check for a missing } or a stray ;.`,
    )
  if ([comment, movetext, ...Object.values(tags)].some((text) => GARBLED.test(text)))
    notices.push(
      'Some letters are garbled, as in a file that mixes encodings. Save each part as UTF-8.',
    )
  return notices
}
