import { command, count, id, ids, line } from '../../fields'

const points = count.min(1, 'Give at least 1 point')

export const heroPointsCommands = [
  command('hero.award', { creatures: ids, points, reason: line.optional() }),
  /** On a roll that the app did not ask for, such as an attack. */
  command('hero.spend', { creature: id, points, reason: line.optional() }),
  /** A correction, or a feature that changes the cap. */
  command('hero.set', { creature: id, points: count.optional(), cap: count.optional() }),
  /** Without one, it has none. */
  command('hero.archetype', { creature: id, archetype: line.trim().optional() }),
] as const
