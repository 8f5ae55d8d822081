// Keeping pools equal to the creature's hit points, and their maxima to its maximum.
import type { Id } from '../../../shared/basics'
import { readDraft } from '../../core/engine/readDraft'
import type { Pool } from './rule'

export const sumOf = <Key extends string>(pools: readonly Record<Key, number>[], key: Key): number =>
  readDraft(pools).reduce((sum, pool) => sum + pool[key], 0)

/** Hands an amount out in order, to each as much as it has room for. Returns what is left. */
export function pour(
  amount: number,
  pools: readonly Pool[],
  room: (pool: Pool) => number,
  give: (pool: Pool, share: number) => void,
): number {
  for (const pool of pools) {
    if (amount <= 0) break
    const share = Math.min(amount, room(pool))
    if (share <= 0) continue
    give(pool, share)
    amount -= share
  }
  return amount
}

export const lostBy = (pool: Pool): number => pool.maxHp - pool.hp

export function refill(pool: Pool, share: number): void {
  pool.hp += share
  pool.broken = false
}

/** The pool that is aimed at, and then the rest in order. */
export const aimedFirst = (pools: readonly Pool[], aim: Id | undefined): readonly Pool[] =>
  aim ? [...pools.filter(({ id }) => id === aim), ...pools.filter(({ id }) => id !== aim)] : pools

/** What healing can reach: the pool that it names, and the unbroken ones. With none, the first comes back. */
export function healable(pools: readonly Pool[], aim?: Id): Pool[] {
  const reached = aimedFirst(pools, aim).filter(({ id, broken }) => !broken || id === aim)
  return sumOf(reached, 'maxHp') > 0 ? reached : pools.filter(({ maxHp }) => maxHp > 0).slice(0, 1)
}

function regain(pool: Pool, share: number): void {
  pool.maxHp += share
  pool.regained = (pool.regained ?? 0) + share
  if (pool.regained === 0) delete pool.regained
}

export function fitMaxima(pools: readonly Pool[], maxHp: number): void {
  const rise = maxHp - sumOf(pools, 'maxHp')
  if (rise === 0) return
  const grow = (pool: Pool, share: number) => (pool.maxHp += share)
  if (rise > 0) {
    const beyondSizes = pour(rise, pools, (pool) => pool.size - pool.maxHp, regain)
    pour(beyondSizes, healable(pools).concat(pools), () => Infinity, grow)
    return
  }
  const afresh = pour(
    -rise,
    pools,
    (pool) => Math.min(lostBy(pool), pool.regained ?? 0),
    (pool, share) => regain(pool, -share),
  )
  const beyondLosses = pour(afresh, pools, lostBy, (pool, share) => grow(pool, -share))
  pour(
    beyondLosses,
    pools,
    (pool) => pool.hp,
    (pool, share) => (pool.maxHp = pool.hp -= share),
  )
}

/** For any change that is neither a hit nor healing. It breaks nothing. */
export function fit(pools: readonly Pool[], hp: number, maxHp: number): void {
  if (sumOf(pools, 'maxHp') === maxHp && sumOf(pools, 'hp') === hp) return
  fitMaxima(pools, maxHp)
  const gain = Math.max(0, Math.min(hp, maxHp)) - sumOf(pools, 'hp')
  if (gain > 0) pour(gain, healable(pools).concat(pools), lostBy, refill)
  else {
    pour(
      -gain,
      pools,
      (pool) => pool.hp,
      (pool, share) => (pool.hp -= share),
    )
  }
}

/** Whole shares in these proportions, each at least 1, with the remainder going to the first. */
export function shareOut(total: number, weights: readonly number[]): number[] {
  const whole = weights.reduce((sum, weight) => sum + weight, 0)
  const shares = weights.map((weight) => Math.max(1, Math.floor((total * weight) / whole)))
  let over = shares.reduce((sum, share) => sum + share, 0) - total
  return shares.map((share) => {
    const taken = Math.min(over, share - 1)
    over -= taken
    return share - taken
  })
}
