import { z } from 'zod'
import { ability, command, count, damageType, dice, ids, line, name } from '../../fields'

export const thirdEditionCommands = [
  /** It meets defenses as a weapon's hit does, unless `weapon` is false. */
  command('nonlethal.deal', {
    creatures: ids,
    dice,
    damageType: damageType.optional(),
    weapon: z.boolean().optional(),
    qualities: z.array(name).max(10).optional(),
  }),
  /** Corrections. */
  command('harm.set', { creatures: ids, nonlethal: count.optional(), negativeLevels: count.max(100).optional() }),
  /** With a `dc`, each calls for a Fortitude save a day later. */
  command('negativeLevels.add', { creatures: ids, levels: z.number().int().min(1).max(100), dc: count.optional() }),
  command('abilityLoss.deal', {
    creatures: ids,
    ability,
    kind: z.enum(['damage', 'drain']),
    dice,
    source: line.optional(),
  }),
  /** Sets how much a score has lost. */
  command('abilityLoss.set', { creatures: ids, ability, damage: count.optional(), drain: count.optional() }),
  /** The spell: all ability damage, and the drain of one score, by default the worst. */
  command('abilityLoss.restore', { creatures: ids, ability: ability.optional() }),
] as const
