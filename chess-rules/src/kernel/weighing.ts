// Most moves touch no line to a royal piece, so they are safe unless it is attacked already, and then
// they are not. Only the others are weighed, which gives them a `lift` and a `put` for royal safety to
// count. With pockets full, deriving those for every move is a quarter of a ply's work.
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import { askedCandidate } from './objecting'
import { royalPiece, threatOnRoyal } from './royal-safety'

const weighed = { move: '?move' } as const

export const weighingWhatMatters = [
  rule('kernel:weigh-attempt').has(GAME, 'attempt', '?move').derive('weighed', weighed),

  askedCandidate.named('kernel:weigh-asked').derive('weighed', weighed),

  royalPiece
    .named('kernel:weigh-royal-move')
    .when('candidate', { move: '?move', colour: '?colour', from: '?square' })
    .derive('weighed', weighed),

  rule('kernel:weigh-royal-drop')
    .when('pocketed', { role: '?role', colour: '?colour' })
    .when('royal', { role: '?role', colour: '?colour' })
    .when('candidate', { move: '?move', role: '?role', colour: '?colour' })
    .derive('weighed', weighed),

  rule('kernel:weigh-capture').when('capture', weighed).derive('weighed', weighed),

  rule('kernel:weigh-promotion')
    .when('promoting', { route: '?route' })
    .when('candidate', { move: '?move', route: '?route' })
    .derive('weighed', weighed),

  // Such a move may lift and put any pieces, anywhere.
  rule('kernel:weigh-own-effects')
    .when('ownEffects', { route: '?route' })
    .when('candidate', { move: '?move', route: '?route' })
    .derive('weighed', weighed),

  threatOnRoyal
    .named('kernel:weigh-leaving')
    .test('ge', '?blockers', '?screens')
    .test('gt', '?blockers', 0)
    .when('candidate', { move: '?move', colour: '?colour', from: { in: '?path' } })
    .derive('weighed', weighed),

  threatOnRoyal
    .named('kernel:weigh-arriving')
    .test('lt', '?blockers', '?screens')
    .when('candidate', { move: '?move', colour: '?colour', to: { in: '?path' } })
    .derive('weighed', weighed),

  // With the test apart, this shares the index that `kernel:check-ignored` needs.
  threatOnRoyal
    .named('kernel:weigh-blocking')
    .test('eq', '?blockers', '?screens')
    .when('candidate', { move: '?move', colour: '?colour', to: '?to' })
    .test('includes', '?path', '?to')
    .derive('weighed', weighed),

  // Such a move gets its veto, and its sentence, when it is asked about.
  rule('kernel:check-ignored')
    .when('check', { colour: '?colour' })
    .when('candidate', { move: '?move', colour: '?colour' })
    .not('weighed', weighed)
    .derive('refused', weighed),
]

/** For packs that make moves of their own, use what a move lifts and puts, or let it leave a royal piece attacked. */
export const weighingEverything = [
  rule('kernel:weigh-every-move').when('candidate', weighed).derive('weighed', weighed),
]
