import type { Limits } from './limits'

/** The different codes that were tried lately. Trying one of them again costs nothing. */
class RecentCodes {
  private readonly triedAt = new Map<string, number>()

  constructor(private readonly most: number) {}

  get isEmpty(): boolean {
    return this.triedAt.size === 0
  }

  allows(code: string): boolean {
    return this.triedAt.size < this.most || this.triedAt.has(code)
  }

  add(code: string): void {
    this.triedAt.set(code, performance.now())
  }

  forgive(code: string): void {
    this.triedAt.delete(code)
  }

  forgetBefore(time: number): void {
    for (const [code, triedAt] of this.triedAt) if (triedAt < time) this.triedAt.delete(code)
  }
}

/** What one address is using. */
export interface Account {
  readonly address: string
  connections: number
  rooms: number
  readonly wrongCodes: RecentCodes
  readonly hostedCodes: RecentCodes
}

export class AddressLedger {
  private readonly accounts = new Map<string, Account>()

  constructor(private readonly limits: Limits) {}

  accountOf(address: string): Account {
    const account = this.accounts.get(address) ?? {
      address,
      connections: 0,
      rooms: 0,
      wrongCodes: new RecentCodes(this.limits.maxWrongCodes),
      hostedCodes: new RecentCodes(this.limits.maxHostedCodes),
    }
    this.accounts.set(address, account)
    return account
  }

  sweep(now: number): void {
    for (const { address, connections, rooms, wrongCodes, hostedCodes } of this.accounts.values()) {
      wrongCodes.forgetBefore(now - this.limits.codeWindowMs)
      hostedCodes.forgetBefore(now - this.limits.codeWindowMs)
      if (connections + rooms === 0 && wrongCodes.isEmpty && hostedCodes.isEmpty) {
        this.accounts.delete(address)
      }
    }
  }
}
