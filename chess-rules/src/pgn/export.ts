import { Game } from '../game'
import { firstPly, type GameRecord, type RecordedMove } from '../record'
import type { GameResult } from '../types'
import { isRuleTag, tagsOfRules } from './rule-tags'
import type { ResultText } from './spelling'

const LINE_LENGTH = 79
const ROSTER = { Event: '?', Site: '?', Date: '????.??.??', Round: '?', White: '?', Black: '?' }

const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')

function resultText(result: GameResult | null): ResultText {
  if (result === null) return '*'
  return result.winner === null ? '1/2-1/2' : result.winner === 'white' ? '1-0' : '0-1'
}

function clockText(ms: number): string {
  const pad = (value: number): string => String(Math.floor(value)).padStart(2, '0')
  const fraction = ms % 1000 === 0 ? '' : String((ms % 1000) / 1000).slice(1)
  return `[%clk ${Math.floor(ms / 3_600_000)}:${pad((ms / 60_000) % 60)}:${pad((ms / 1000) % 60)}${fraction}]`
}

/** Pieces of text between which a line may break. None starts like a tag or an escaped line. */
function commentWords(comment: string | undefined): string[] {
  const text = oneLine(comment ?? '').trim()
  if (text === '') return []
  // Braces have no escape, so a comment that holds one is written the other way, to the end of its line.
  return text.includes('}') ? [`; ${text}\n`] : `{${text}}`.split(/ +(?![[% ])/)
}

function moveWords({ san, nags = [], comment, clockMs }: RecordedMove): string[] {
  const clock = clockMs === undefined ? [] : [`{${clockText(Math.max(0, Math.round(clockMs)))}}`]
  return [san, ...nags.map((nag) => `$${nag}`), ...commentWords(comment), ...clock]
}

function wrap(words: readonly string[]): string {
  const lines = ['']
  for (const word of words) {
    const line = lines.pop() ?? ''
    const fits = line === '' || line.length + word.length < LINE_LENGTH
    lines.push(
      ...(fits ? [`${line} ${word}`.trim()] : [line, word.trim()]),
      ...(word.endsWith('\n') ? [''] : []),
    )
  }
  return lines.join('\n')
}

/** A game as PGN. `result` is the game's own, as `Game.result` gives it. */
export function makePgn(record: GameRecord, result: GameResult | null): string {
  const { presets, packs, draws, startFen, ending } = record
  const usualStart =
    !presets.includes('chess960') && new Game({ presets, packs }).startFen === startFen
  const own = Object.entries(record.tags).filter(
    ([name]) => /^\w[\w+#=:-]*$/.test(name) && !isRuleTag(name),
  )
  const tags = new Map([...Object.entries(ROSTER), ['Result', ''], ...own, ...tagsOfRules(record)])
  tags.set('Result', resultText(result))
  if (!usualStart) tags.set('SetUp', '1').set('FEN', startFen)
  if (draws === 'claim') tags.set('ParatypeDraws', draws)
  if (ending && ending.type !== 'declared')
    tags.set('ParatypeEnding', `${ending.type} ${'by' in ending ? ending.by : ''}`.trim())

  const words = commentWords(record.comment)
  const start = firstPly(startFen)
  let interrupted = true
  record.moves.forEach((move, i) => {
    const ply = start + i
    const [san = '', ...notes] = moveWords(move)
    const number = ply % 2 === 0 ? `${ply / 2 + 1}. ` : interrupted ? `${(ply + 1) / 2}... ` : ''
    words.push(number + san, ...notes)
    interrupted = notes.length > 0
  })
  const header = [...tags].map(
    ([name, value]) => `[${name} "${oneLine(value).replace(/["\\]/g, '\\$&')}"]\n`,
  )
  return `${header.join('')}\n${wrap([...words, resultText(result)])}\n`
}
