// Winning by getting somewhere.
import { PRIORITY } from '../kernel/endings'
import { rule } from '../vocabulary/registry'
import { GAME } from '../vocabulary/schema'
import { showing } from './move-record'
import type { Option } from './option'

const own = { colour: '?colour' } as const

const terms = rule('').when('flagRule', {
  count: '?count',
  orBlocked: '?orBlocked',
  reply: '?reply',
  safe: '?safe',
})

const toMove = terms
  .has(GAME, 'turn', '?colour')
  .when('side', { colour: '?colour', enemy: '?enemy' })

const deadHeat = toMove
  .test('eq', '?reply', true)
  .test('eq', '?colour', 'white')
  .when('flagBearer', { colour: '?enemy', isKing: true })
  .when('flagReached', own)
  .when('flagHeld', { colour: '?enemy' })

export const flags: Option = {
  usedWith: 'flagRule',
  rules: [
    rule('option:on-flag')
      .when('flagSquare', { ...own, square: '?square' })
      .has('?piece', 'piece', { ...own, role: '?role', square: '?square' })
      .when('flagPiece', { ...own, role: '?role' })
      .derive('onFlag', { ...own, piece: '?piece' }),

    terms
      .named('option:flag-reached')
      .when('side', own)
      .count('?present', (all) => all.when('onFlag', own))
      .test('gt', '?present', 0)
      .or(
        (enough) => enough.test('ge', '?present', '?count'),
        (blocked) =>
          blocked.test('eq', '?orBlocked', true).none((free) =>
            free
              .when('flagSquare', { ...own, square: '?square' })
              .not('piece', { square: '?square' })
              .not('barrier', { square: '?square' }),
          ),
      )
      .derive('flagReached', { ...own, present: '?present' }),

    terms
      .named('option:flag-held')
      .when('flagReached', { ...own, present: '?present' })
      .or(
        (anyhow) => anyhow.test('eq', '?safe', false),
        (withSpare) => withSpare.test('gt', '?present', '?count'),
        (unattacked) =>
          unattacked
            .test('eq', '?present', '?count')
            .none((attack) =>
              attack
                .when('onFlag', { ...own, piece: '?piece' })
                .when('target', { victim: '?piece' }),
            ),
      )
      .derive('flagHeld', own),

    deadHeat
      .named('option:flag-dead-heat')
      .describe('Both sides have reached their goal, one move apart.')
      .derive('outcome', { winner: 'none', reason: 'flag', priority: PRIORITY.flag - 0.25 }),

    toMove
      .named('option:flag-kept')
      .describe("{colour}'s {name} has reached its goal, and {enemy} has had a move to stop it.")
      .or(
        (afterReply) => afterReply.test('eq', '?reply', true).when('flagReached', own),
        (nowSafe) => nowSafe.test('eq', '?safe', true).when('flagHeld', own),
      )
      .when('flagBearer', { ...own, name: '?name' })
      .derive('outcome', { winner: '?colour', reason: 'flag', priority: PRIORITY.flag }),

    toMove
      .named('option:flag')
      .describe("{enemy}'s {name} has reached its goal.")
      .when('flagHeld', { colour: '?enemy' })
      .or(
        (atOnce) => atOnce.test('eq', '?reply', false),
        (unopposed) => unopposed.test('eq', '?safe', true),
        // A reply is not waited for if a king could not follow with it.
        (outOfReach) =>
          outOfReach.when('flagBearer', { ...own, isKing: true }).none((follows) =>
            follows
              .test('eq', '?colour', 'black')
              .not('check', own)
              .when('flagPiece', { ...own, role: '?role' })
              .when('flagSquare', { ...own, square: '?to' })
              .when('legal', { ...own, role: '?role', to: '?to' }),
          ),
      )
      .when('flagBearer', { colour: '?enemy', name: '?name' })
      .derive('outcome', { winner: '?enemy', reason: 'flag', priority: PRIORITY.flag + 1 }),

    showing.named('option:show-flag').when('flagSquare', { square: '?square' }).derive('marker', {
      square: '?square',
      shape: 'tint',
      tone: 'green',
      text: '⚑',
      label: 'A goal',
    }),
  ],
}
