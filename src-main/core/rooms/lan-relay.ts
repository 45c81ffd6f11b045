import type { LanHost, Platform } from '../platform/platform'

/** Long enough for a player's last frame to pass through the relay before it stops. */
const LINGER_MS = 300

/** The relay that the app runs while any of its rooms is hosted on the LAN. */
export class LanRelay {
  /** Where a guest's browser can reach it, best first. */
  pageUrls: readonly string[] = []
  private running: Promise<LanHost> | null = null
  private stopped: Promise<unknown> = Promise.resolve()
  private cancelStop: (() => void) | null = null

  constructor(private readonly platform: Platform) {}

  /** Starts it unless it runs already, on that port if it is free. */
  open(preferredPort?: number): Promise<LanHost> {
    this.callOffStop()
    return (this.running ??= this.start(preferredPort))
  }

  /** Says whether any room still needs it. */
  setNeeded(isNeeded: boolean): void {
    if (isNeeded) this.callOffStop()
    else if (this.running)
      this.cancelStop ??= this.platform.after(LINGER_MS, () => void this.stop())
  }

  async stop(): Promise<void> {
    const { running } = this
    this.callOffStop()
    this.running = null
    this.pageUrls = []
    if (running) this.stopped = running.then((lan) => lan.stop()).catch(() => undefined)
    await this.stopped
  }

  private async start(preferredPort?: number): Promise<LanHost> {
    const { hostOnLan } = this.platform.network
    try {
      await this.stopped
      if (hostOnLan === null) throw new Error('Hosting from a browser needs a relay.')
      const lan = await hostOnLan(preferredPort)
      this.pageUrls = lan.pageUrls
      return lan
    } catch (error) {
      this.running = null
      throw error
    }
  }

  private callOffStop(): void {
    this.cancelStop?.()
    this.cancelStop = null
  }
}
