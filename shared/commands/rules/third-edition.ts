import { z } from 'zod'
import { ability, command, count, dice, ids } from '../../fields'

export const thirdEditionCommands = [
  command('nonlethal.deal', { creatures: ids, dice }),
  /** Corrections. */
  command('harm.set', { creatures: ids, nonlethal: count.optional(), negativeLevels: count.max(100).optional() }),
  command('negativeLevels.add', { creatures: ids, levels: z.number().int().min(1).max(100) }),
  command('abilityLoss.deal', { creatures: ids, ability, kind: z.enum(['damage', 'drain']), dice }),
  /** Sets how much a score has lost. */
  command('abilityLoss.set', { creatures: ids, ability, damage: count.optional(), drain: count.optional() }),
  /** The spell: all ability damage, and the drain of one score, by default the worst. */
  command('abilityLoss.restore', { creatures: ids, ability: ability.optional() }),
] as const
