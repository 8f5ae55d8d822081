import { z } from 'zod'
import { command, count, id, ids, key, line, name, whole } from '../fields'
import { damageSchema } from './health'

export const statBlockCommands = [
  /** Rolls against each target's AC. A hit offers its damage. */
  command('attack', {
    attacker: id,
    targets: ids,
    name: line,
    bonus: whole,
    ranged: z.boolean(),
    weapon: z.boolean(),
    touch: z.boolean().optional(),
    qualities: z.array(name).max(10).optional(),
    damage: z.array(damageSchema).max(10),
    /** Added to what conditions give. */
    edge: z.enum(['advantage', 'disadvantage']).optional(),
  }),
  command('counter.spend', {
    creature: id,
    counter: key,
    cost: count.optional(),
    label: line.optional(),
    /** A link to the feature that it pays for. */
    feature: line.optional(),
    /** The feature is only declared, so the attack or save that follows is paid for. */
    declared: z.boolean().optional(),
  }),
  command('counter.set', { creature: id, counter: key, left: count }),
] as const
