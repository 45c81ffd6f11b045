import type { Errand } from '../core/platform/platform'
import { randomName } from './database'

/** A tab that is open answers at once. One that is frozen or has crashed never does. */
const PING_WAIT_MS = 1000
const ERRAND_WAIT_MS = 5000

/** Set while a tab is open, so that nobody waits for an answer from one that has closed. */
const presenceOf = (tab: string): string => `paratype-tab/${tab}`

type Answer = { readonly refusal: string | null }

type Message =
  | { readonly type: 'change' }
  | {
      readonly type: 'ask'
      readonly to: string
      readonly id: string
      readonly errand: Errand | null
    }
  | { readonly type: 'answer'; readonly id: string; readonly answer: Answer }

export interface TabEvents {
  /** Another tab has written, or has closed. */
  onChange(): void
  onErrand(errand: Errand): Promise<string | null>
}

/** Talks to the other tabs of this address. Web Locks would do, but a page on a LAN has none. */
export class TabChannel {
  readonly name = randomName()
  private readonly channel = new BroadcastChannel('paratype')
  private readonly waiting = new Map<string, (answer: Answer | null) => void>()

  private isGone = false

  constructor(private readonly events: TabEvents) {
    this.channel.onmessage = ({ data }: MessageEvent<Message>) => void this.receive(data)
    window.addEventListener('pagehide', () => {
      this.markOpen(false)
      this.isGone = true
    })
    window.addEventListener(
      'storage',
      ({ key }) => key?.startsWith(presenceOf('')) && events.onChange(),
    )
    window.addEventListener('pageshow', ({ persisted }) => {
      this.isGone = false
      if (persisted) events.onChange()
    })
  }

  markOpen(isOpen: boolean, tab = this.name): void {
    try {
      if (isOpen && !this.isGone) localStorage.setItem(presenceOf(tab), '')
      else localStorage.removeItem(presenceOf(tab))
    } catch {
      // Others then take this tab's game without asking. Its writes are still refused afterwards.
    }
  }

  announceChange(): void {
    this.post({ type: 'change' })
  }

  isMarkedOpen(tab: string): boolean {
    return localStorage.getItem(presenceOf(tab)) !== null
  }

  async isOpen(tab: string): Promise<boolean> {
    if (!this.isMarkedOpen(tab)) return false
    const answered = (await this.ask(tab, null)) !== null
    if (!answered) this.markOpen(false, tab)
    return answered
  }

  /** Gives `null` if the tab does not answer in time. With no errand, it only has to answer. */
  ask(to: string, errand: Errand | null): Promise<Answer | null> {
    const id = randomName()
    return new Promise<Answer | null>((resolve) => {
      this.waiting.set(id, resolve)
      setTimeout(resolve, errand ? ERRAND_WAIT_MS : PING_WAIT_MS, null)
      this.post({ type: 'ask', to, id, errand })
    }).finally(() => this.waiting.delete(id))
  }

  private async receive(message: Message): Promise<void> {
    if (message.type === 'change') this.events.onChange()
    else if (message.type === 'answer') this.waiting.get(message.id)?.(message.answer)
    else if (message.to === this.name) {
      const refusal = message.errand && (await this.events.onErrand(message.errand))
      this.post({ type: 'answer', id: message.id, answer: { refusal } })
    }
  }

  private post(message: Message): void {
    this.channel.postMessage(message)
  }
}
