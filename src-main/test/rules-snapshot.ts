// The entry of a Node start-up snapshot in which the rules are compiled. It runs the script that it is given.
import { createRequire } from 'node:module'
import { startupSnapshot } from 'node:v8'
import * as chess from '@paratype/chess'
import * as inspection from '@paratype/chess/inspect'

// Node 20 lacks `toSorted` while it builds a snapshot, and puts it in when it loads one.
const lent = !Array.prototype.toSorted
if (lent) {
  Array.prototype.toSorted = function (order) {
    return [...this].sort(order)
  }
}
new chess.Game().play('e4')
if (lent) delete Array.prototype.toSorted

startupSnapshot.setDeserializeMainFunction(() => {
  globalThis.compiledChess = { ...chess, ...inspection }
  createRequire(process.argv[1])(process.argv[1])
})
