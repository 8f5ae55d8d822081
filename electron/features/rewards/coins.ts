import { sumBy } from '../../../shared/collections'

/** In copper, largest first. */
const WORTH = { pp: 1000, gp: 100, ep: 50, sp: 10, cp: 1 }

export type Coin = keyof typeof WORTH
export type Coins = Partial<Record<Coin, number>>

export const COINS = Object.keys(WORTH) as Coin[]
export const COIN_NAMES: Record<Coin, string> = {
  pp: 'platinum',
  gp: 'gold',
  ep: 'electrum',
  sp: 'silver',
  cp: 'copper',
}

export const worthOf = (coins: Coins): number => sumBy(COINS, (coin) => (coins[coin] ?? 0) * WORTH[coin])

export const coinTexts = (coins: Coins): string[] =>
  COINS.flatMap((coin) => (coins[coin] ? `${coins[coin].toLocaleString('en')} ${coin}` : []))

/** What is left of the purse, if it holds enough. The coins that are named go first, then the smallest, with change. */
export function afterPaying(purse: Coins, price: Coins): Coins | undefined {
  let owed = worthOf(price)
  if (owed > worthOf(purse)) return undefined
  const left = { ...purse }
  function pay(coin: Coin, most: number): void {
    const count = Math.min(left[coin] ?? 0, most)
    left[coin] = (left[coin] ?? 0) - count
    owed -= count * WORTH[coin]
  }
  for (const coin of COINS) pay(coin, price[coin] ?? 0)
  for (const coin of COINS.toReversed()) if (owed > 0) pay(coin, Math.ceil(owed / WORTH[coin]))
  for (const coin of ['gp', 'sp', 'cp'] as const) pay(coin, -Math.floor(-owed / WORTH[coin]))
  return left
}
