// The entry of a Node start-up snapshot in which the rules are compiled. It runs the script that it is given.
import { createRequire } from 'node:module'
import { startupSnapshot } from 'node:v8'
// First, because the catalogue needs them as it loads.
import { takeBackMethods } from './lent-methods'
import * as chess from '@paratype/chess'
import * as inspection from '@paratype/chess/inspect'

new chess.Game().play('e4')
takeBackMethods()

startupSnapshot.setDeserializeMainFunction(() => {
  globalThis.compiledChess = { ...chess, ...inspection }
  createRequire(process.argv[1])(process.argv[1])
})
