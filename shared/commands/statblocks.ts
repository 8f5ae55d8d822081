import { z } from 'zod'
import { LIMITS } from '../basics'
import { command, count, damageType, id, key, line } from '../fields'

/** `aim` is a part's id. */
const target = z.object({ creature: id, aim: id.optional() })

const featureOnTargets = {
  /** A link to it (see `links.ts`). Its `index` among the block's features tells apart two that have one name, or none. */
  feature: line,
  index: count.optional(),
  /** Which of its activities. Without it, its multiattack if it has one, and otherwise the first. */
  activity: count.optional(),
  /** Which of a 3.5e weapon's further attacks, from 1. */
  iterative: count.optional(),
  targets: z.array(target).max(LIMITS.creatures),
}

/** What the GM says of it, which the app cannot see. */
const rulingsSchema = z.object({
  edge: z.enum(['advantage', 'disadvantage']).optional(),
  /** An ally is within 5 feet of the target. */
  packTactics: z.boolean().optional(),
  /** For an attack that may be made in melee or at range. */
  ranged: z.boolean().optional(),
  twoHanded: z.boolean().optional(),
  /** Among those that its user may choose. */
  damageType: damageType.optional(),
  /** The activity's `ask` texts that are known to hold. */
  confirmed: z.array(line).max(100).optional(),
})

export type Rulings = z.infer<typeof rulingsSchema>

export const statBlockCommands = [
  /** Pays for a feature, and carries it out. */
  command('feature.use', {
    creature: id,
    ...featureOnTargets,
    /** Which way of its multiattack, from 0. */
    routine: count.optional(),
    /** A multiattack's attacks, one by one, in place of the usual ones. */
    attacks: z.array(z.object(featureOnTargets)).min(1, 'Every attack is dropped').max(1000).optional(),
    rulings: rulingsSchema.optional(),
  }),
  /** Only pays for it, where a spell or a roll in its text is used by itself. */
  command('feature.pay', { creature: id, feature: line, index: count.optional() }),
  /** Turns an attack that is due on another target. */
  command('attack.aim', { roll: id, target }),
  /** Calls for its check against that hold, by default the oldest. */
  command('grapple.escape', { creature: id, status: id.optional() }),
  command('counter.spend', { creature: id, counter: key, cost: count.optional() }),
  command('counter.set', { creature: id, counter: key, left: count }),
] as const
