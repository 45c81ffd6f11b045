import type { ClaimCondition, Errand, Tabs } from '../core/platform/platform'
import { database } from './database'
import type { TabChannel } from './tab-channel'

type Claim = Awaited<ReturnType<Tabs['claim']>>

/** Who owns which game. The record is in the database, where each write checks it. */
export class PageTabs implements Tabs {
  /** What this tab owns. `isRecorded` is false if storage had no room for the record. */
  private held: { readonly key: string; readonly isRecorded: boolean } | null = null

  constructor(private readonly channel: TabChannel) {}

  announceChange(): void {
    this.channel.announceChange()
  }

  /**
   * Whether this tab believes that it owns a key, although the database names another owner or
   * none.
   */
  hasLost(key: string, owner: string | undefined): boolean {
    if (this.held?.key !== key) return false
    return owner !== this.channel.name && (this.held.isRecorded || owner !== undefined)
  }

  async claim(key: string, when: ClaimCondition): Promise<Claim> {
    const { channel } = this
    channel.markOpen(true)
    const owner = await this.ownerOf(key)
    if (this.held?.key === key && !this.hasLost(key, owner)) return 'kept'
    await this.release()
    if (when !== 'always' && (await this.mustYield(owner, when))) return 'elsewhere'
    try {
      if (!(await this.replaceOwner(key, owner, channel.name))) return await this.claim(key, when)
      this.held = { key, isRecorded: true }
    } catch {
      await this.replaceOwner(key, owner, undefined).catch(() => false)
      this.held = { key, isRecorded: false }
    }
    return 'gained'
  }

  async reserve(key: string): Promise<void> {
    this.channel.markOpen(true)
    // With no room for the record, `claim` does without it too.
    await this.replaceOwner(key, undefined, this.channel.name).catch(() => false)
  }

  async askOwner(key: string, errand: Errand): ReturnType<Tabs['askOwner']> {
    const { channel } = this
    const owner = await this.ownerOf(key)
    if (owner === undefined || owner === channel.name) return null
    const answer = (await channel.isOpen(owner)) ? await channel.ask(owner, errand) : null
    // Should a silent owner wake, it must read the game again before it writes.
    if (answer === null) await this.replaceOwner(key, owner, undefined)
    return answer
  }

  private async mustYield(owner: string | undefined, when: ClaimCondition): Promise<boolean> {
    const { channel } = this
    // Out of sight it leaves a free game alone, since the owner may only be reloading.
    if (when === 'if-free' && document.hidden && owner !== undefined) return true
    if (owner === undefined || owner === channel.name) return false
    return when === 'if-silent' ? channel.isOpen(owner) : channel.isMarkedOpen(owner)
  }

  private async ownerOf(key: string): Promise<string | undefined> {
    const db = await database().catch(() => null)
    return db?.get('owners', key)
  }

  private async release(): Promise<void> {
    const { held } = this
    this.held = null
    if (held?.isRecorded)
      await this.replaceOwner(held.key, this.channel.name, undefined).catch(() => false)
  }

  /** Gives `false`, and changes nothing, if another tab has been quicker. */
  private async replaceOwner(
    key: string,
    from: string | undefined,
    to: string | undefined,
  ): Promise<boolean> {
    const { store, done } = (await database()).transaction('owners', 'readwrite')
    const replace = async (): Promise<boolean> => {
      if ((await store.get(key)) !== from) return false
      await (to === undefined ? store.delete(key) : store.put(to, key))
      return true
    }
    const [isReplaced] = await Promise.all([replace(), done])
    if (isReplaced) this.announceChange()
    return isReplaced
  }
}
