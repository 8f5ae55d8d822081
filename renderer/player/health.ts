import type { Health } from '../../shared/views/player'

/** Only for health that the players are given as a bar or numbers. */
export function shareOf(health: Health): number | undefined {
  if (health.as === 'numbers') return health.hp / Math.max(1, health.maxHp)
  return health.as === 'bar' ? health.share : undefined
}
