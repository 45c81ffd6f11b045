// An annotated game, as chessops reads it, is the same before our import and after our export.
import { readdirSync, readFileSync } from 'node:fs'
import { parseComment, parsePgn, startingPosition } from 'chessops/pgn'
import { makeSan, parseSan } from 'chessops/san'
import { decodeText, GameFileReader, makePgn } from '../src'
import { same } from './tables'

const folder = new URL('../../../shared/data/public/', import.meta.url)

export const annotatedFiles = () =>
  readdirSync(folder)
    .filter(
      (file) =>
        file.endsWith('.pgn') && /[{(]|\$\d/.test(readFileSync(new URL(file, folder), 'latin1')),
    )
    .map((file) => ({ file }))

/** Several comments on one move count as one, and all white space is alike. */
function notes(comments = []) {
  const { text, ...commands } = parseComment(comments.join(' ').replace(/\s+/g, ' '))
  return { text: text.replace(/\s+/g, ' '), ...commands }
}

/** Every move of a game, with the way that leads to it. */
function nodesOf({ headers, comments, moves }) {
  const nodes = [['start', notes(comments)]]
  const visit = ({ children }, position, path) =>
    children.forEach((child, i) => {
      const { san, nags = [], comments, startingComments } = child.data
      const move = position && parseSan(position, san)
      const next = move && position.clone()
      next?.play(move)
      nodes.push([
        path + i,
        move ? makeSan(position, move) : san,
        nags,
        notes(startingComments),
        notes(comments),
      ])
      visit(child, next, path + i)
    })
  visit(
    moves,
    startingPosition(headers).unwrap(undefined, () => undefined),
    '',
  )
  return nodes
}

export function checkAnnotations({ file }) {
  const bytes = readFileSync(new URL(file, folder))
  const reader = new GameFileReader(file)
  const listed = [...reader.push(bytes), ...reader.end()]
  const originals = parsePgn(decodeText(bytes))
  same('games', listed.length, originals.length)
  listed.forEach((entry, index) => {
    const { game, record } = entry.open()
    const [exported] = parsePgn(makePgn(record, game.result()))
    const [ours, theirs] = [nodesOf(exported), nodesOf(originals[index])]
    same(`moves of game ${index + 1}`, ours.length, theirs.length)
    ours.forEach((node, i) => same(`game ${index + 1}`, node, theirs[i]))
  })
}
