/** `burst` at once, and `perSecond` after that. */
export interface Rate {
  burst: number
  perSecond: number
}

/** Far above what a table does. One address may be a whole room's, behind a travel router. */
export const LIMITS = {
  connections: 400,
  connectionsPerAddress: 80,
  sockets: 100,
  socketsPerAddress: 20,
  /** New connections and HTTP requests, for each address. */
  visits: { burst: 600, perSecond: 40 },
  wrongCodes: { burst: 10, perSecond: 1 / 10 },
  claims: { burst: 30, perSecond: 1 / 5 },
  messages: { burst: 40, perSecond: 10 },
  bytes: { burst: 200_000, perSecond: 40_000 },
  /** For a request's headers, and for a socket's first message. */
  greetingMs: 5000,
  unreadBytes: 2 * 2 ** 20,
  unanswered: 8,
  devices: 100,
}

export class Allowance {
  private left: number
  private countedAt = performance.now()

  constructor(private readonly rate: Rate) {
    this.left = rate.burst
  }

  has(amount = 1): boolean {
    const now = performance.now()
    this.left = Math.min(this.rate.burst, this.left + ((now - this.countedAt) / 1000) * this.rate.perSecond)
    this.countedAt = now
    return this.left >= amount
  }

  /** False, and nothing is spent, if there is not that much left. */
  spend(amount = 1): boolean {
    if (!this.has(amount)) return false
    this.left -= amount
    return true
  }
}

const MOST_ADDRESSES = 1000

/** Gives each address an allowance of its own. */
export function perAddress(rate: Rate): (address: string) => Allowance {
  const allowances = new Map<string, Allowance>()
  return (address) => {
    if (!allowances.has(address)) allowances.set(address, new Allowance(rate))
    if (allowances.size > MOST_ADDRESSES) allowances.delete(allowances.keys().next().value!)
    return allowances.get(address)!
  }
}
