import { call } from '@paratype/rete'
import { rule } from '../vocabulary/registry'
import { illegal, legal, preset } from './authoring'

const edge = { square: '?square', tone: 'blue', text: '' } as const

export const wrapHorizontal = preset({
  id: 'wrap-horizontal',
  name: 'Cylinder board',
  description:
    'The first and last files are neighbours: pieces leave by one side and come back on the other.',
  category: 'geometry',
  incompatibleWith: ['racing-kings'],
  rules: [
    rule('step-round')
      .when('vector', { dx: '?dx', dy: '?dy' })
      .when('square', { name: '?from', file: '?file', rank: '?rank' })
      .let('?beyond', 'add', '?file', '?dx')
      .not('square', { file: '?beyond' })
      .when('board', { files: '?files' })
      .let('?wrapped', 'add', call('modulo', call('subtract', '?beyond', 1), '?files'), 1)
      .when('square', { name: '?to', file: '?wrapped', rank: call('add', '?rank', '?dy') })
      .derive('step', { dx: '?dx', dy: '?dy', from: '?from', to: '?to' }),
    rule('show-first-file')
      .when('square', { name: '?square', file: 1 })
      .derive('marker', { ...edge, shape: 'edge-left', label: 'This edge joins the last file.' }),
    rule('show-last-file')
      .when('board', { files: '?last' })
      .when('square', { name: '?square', file: '?last' })
      .derive('marker', { ...edge, shape: 'edge-right', label: 'This edge joins the first file.' }),
  ],
  examples: [
    legal(
      'A bishop leaves by the h-file and returns on the a-file.',
      '4k3/p7/8/8/8/6B1/8/4K3 w - - 0 1',
      'g3b6',
    ),
    legal('A pawn captures across the edge.', '4k3/8/8/7n/P7/8/8/4K3 w - - 0 1', 'a4h5'),
    illegal('Kings touch across the edge.', '8/4p3/8/7k/8/K7/8/8 w - - 0 1', 'a3a4'),
  ],
})
