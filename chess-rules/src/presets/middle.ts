import { call } from '@paratype/rete'
import { rule } from '../vocabulary/registry'

/**
 * Begins a rule that places something in the middle of the board, alike for both sides. `?low` and
 * `?high` are the middle ranks, which may be one, and `?inner` is the open file that is nearest to a
 * third of the way across.
 */
export const middle = rule('')
  .when('board', { files: '?files', ranks: '?ranks' })
  .let('?low', 'divide', call('add', '?ranks', 1), 2)
  .let('?high', 'add', call('divide', '?ranks', 2), 1)
  .max('?inner', (open) =>
    open
      .when('openFile', { file: '?candidate' })
      .test('le', '?candidate', call('divide', call('add', '?files', 2), 3))
      .each('?candidate'),
  )
