// Plays on in a profile until it is killed, and prints each move once the app has acknowledged it.
import { writeSync } from 'node:fs'
import { ChessApp } from '../core/app/chess-app'
import { createDiskStorage } from '../desktop/disk-storage'
import { testPlatform } from './test-platform'

const app = new ChessApp(testPlatform(createDiskStorage(process.argv[2])))
const report = (kind, { game, notices, saveFailure }) =>
  writeSync(
    1,
    `${JSON.stringify({ kind, id: game.id, moves: game.plies.map(({ san }) => san), trouble: [...notices, saveFailure, game.readOnlyReason].filter(Boolean) })}\n`,
  )

async function playOn() {
  let view = await app.currentView()
  report('opened', view)
  for (let turn = 0; turn < 2000; turn++) {
    const { legalMoves, plies } = view.game
    const uci = plies.length < 40 && legalMoves[(plies.length * 7) % legalMoves.length]?.uci
    ;({ view } = await app.send(uci ? { type: 'move', uci } : { type: 'new-game' }))
    report('acknowledged', view)
  }
}

void playOn()
