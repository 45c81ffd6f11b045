import type { Setup } from '../game/game-save'
import type { Terms } from '../game/live-game'
import type { ReadyRules } from '../rules/chosen-rules'
import type { SeatRecord, Undrawn } from '../saves/seat-record'
import { Dispute } from './merge'
import type { Offers } from './offers'
import { jointSeed, pledgeOf, secretOf, seedOfSecret, shareFor } from './wire/joint-seed'
import type { Copy } from './wire/messages'

/** What a room's first game is played under, now that it has its seed. */
export const drawnTerms = (
  setup: Setup,
  rules: ReadyRules,
  undrawn: Undrawn,
  seed: string,
): Terms => ({
  rules,
  seed,
  timeControl: setup.timeControl,
  startNumber: undrawn === 'start' ? undefined : setup.startNumber,
  fen: rules.isSetUp(setup) ? setup.startFen : undefined,
})

/**
 * One player's part in making each game's seed. The pledge comes from the guest for the first game,
 * and for a rematch from whoever offers it.
 */
export class Drawing {
  constructor(
    private readonly record: SeatRecord,
    private readonly offers: Offers,
  ) {}

  /** What a copy says of it. `guestPledge` counts only for a first game that is still undrawn. */
  fields(guestPledge: string | undefined): Pick<Copy, 'pledge' | 'share' | 'secret'> {
    const { record, offers } = this
    const isRematch = offers.accepted?.kind === 'rematch'
    const answered = isRematch ? record.theirPledge : guestPledge
    return {
      pledge:
        offers.own?.kind === 'rematch' ? pledgeOf(secretOf(record, offers.own.id)) : undefined,
      share: answered ? shareFor(record, isRematch ? record.round + 1 : 0, answered) : undefined,
      secret: record.secret,
    }
  }

  /** Another pledge needs another answer, or they could try one after another unseen. */
  notePledge({ pledge }: Copy): void {
    const { record } = this
    if (pledge && record.theirPledge && pledge !== record.theirPledge) record.answer = null
    record.theirPledge = pledge ?? record.theirPledge ?? null
  }

  /** They have accepted our offer of a rematch, and given their share. */
  seedOfOwnOffer(offerId: number, share: string): string {
    return jointSeed((this.record.secret = secretOf(this.record, offerId)), share)
  }

  /**
   * They have begun the rematch that we accepted. Gives `null` if they did so with a release that
   * made no seeds, and throws a `Dispute` unless they tell the secret that they pledged.
   */
  seedOfTheirOffer({ secret }: Copy): string | null {
    const { record } = this
    if (record.theirPledge === undefined) return null
    if (secret === undefined || pledgeOf(secret) !== record.theirPledge)
      throw new Dispute('its seed is not the one that you made together')
    record.secret = undefined
    return seedOfSecret(record, record.round + 1, secret)
  }

  /** For a host. The guest cannot have known the seed of any secret but the one that was pledged. */
  seedOfGuest({ secret }: Copy): string {
    if (secret === undefined) throw new Dispute('it has no part in the seed')
    return seedOfSecret(this.record, 0, secret)
  }
}
