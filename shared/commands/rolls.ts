import { z } from 'zod'
import { LIMITS } from '../basics'
import { ability, command, count, dice, id, ids, key, line, name, whole } from '../fields'

export const rollCommands = [
  command('roll.answer', {
    roll: id,
    total: whole,
    natural: z.number().int().min(1).max(20).optional(),
    /** Points added to the total. */
    boost: count.optional(),
    /** Whose points they are. By default, the roller's. */
    boostFrom: id.optional(),
    /** Settle it even if points could turn it. */
    final: z.boolean().optional(),
    /** The roller has passed up its points, so only a rule can still hold it. */
    noPoints: z.boolean().optional(),
  }),
  /** Rolls them in the app. A held roll is rolled again. With `hold`, each is held whatever it comes to. */
  command('roll.roll', { rolls: ids, hold: z.boolean().optional() }),
  command('roll.mark', { roll: id, passed: z.boolean() }),
  command('roll.waive', { rolls: ids }),
  /** The GM calls for a save or a check. With `now` the app rolls it at once. */
  command('roll.call', {
    creatures: ids,
    roll: z.enum(['save', 'check']),
    ability,
    skill: name.optional(),
    dc: count.optional(),
    why: line.optional(),
    /** What the save is against, or the check about: "magic", "hearing". By default, what `why` names. */
    tags: z.array(name).max(20).optional(),
    now: z.boolean().optional(),
    /** All pass together if at least half of them do. */
    group: z.boolean().optional(),
    /** The app rolls it at once, and players see no sign of it. */
    secret: z.boolean().optional(),
  }),
  /** With no choice, the offer is dismissed. */
  command('offer.answer', { offer: id, choice: key.optional(), picked: z.array(id).max(LIMITS.creatures).optional() }),
  command('dice.roll', { dice, label: line.optional() }),
] as const
