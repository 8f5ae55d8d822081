import { z } from 'zod'
import { changeSchema } from '../effects'
import { ability, command, count, damageType, dice, id, ids, line, name, seconds, whole } from '../fields'
import { LIMITS } from '../basics'

export const damageSchema = z.object({
  dice,
  damageType: damageType.optional(),
  /** What real dice showed, before modifiers. */
  rolled: count.optional(),
})

const edge = z.enum(['start', 'end'])

export const healthCommands = [
  command('damage', {
    targets: z
      .array(
        z.object({
          creature: id,
          /** A segment's id. */
          aim: id.optional(),
          /** Ticked, or to be rolled against `save`. */
          saved: z.union([z.boolean(), z.literal('roll')]).optional(),
        }),
      )
      .min(1, 'Pick a creature first')
      .max(LIMITS.creatures),
    damage: z.array(damageSchema).min(1).max(10),
    attacker: id.optional(),
    critical: z.boolean().optional(),
    /** A weapon attack or an unarmed strike. By default, bludgeoning, piercing, slashing or untyped damage with no save. */
    weapon: z.boolean().optional(),
    /** "magical", "silvered", "adamantine": what gets past some defenses. */
    qualities: z.array(name).max(10).optional(),
    save: z
      .object({ ability, dc: count, negates: z.boolean().optional(), tags: z.array(name).max(20).optional() })
      .optional(),
    /** Points that a creature adds to the damage. */
    boost: z.object({ points: count.min(1), from: id }).optional(),
    /** "Fireball" */
    source: line.optional(),
  }),
  command('heal', { creatures: ids, dice, aim: id.optional(), source: line.optional() }),
  command('tempHp', { creatures: ids, dice }),
  /** A correction: it is neither damage nor healing. */
  command('hp.set', { creature: id, hp: whole.optional(), tempHp: count.optional() }),
  command('hit.takeBack', {
    event: z.number().int().optional(),
    /** In place of `event`: of the hits on it that stand, 1 is the latest. */
    latest: z.object({ creature: id, back: z.number().int().min(1) }).optional(),
  }),
  command('life.set', { creatures: ids, to: z.enum(['stable', 'dead', 'alive']) }),
  command('deathSaves.set', { creature: id, passed: count.max(3), failed: count.max(3) }),
  command('exhaustion.set', { creatures: ids, level: count.max(6) }),
  /** One more level for each. */
  command('exhaustion.add', { creatures: ids }),
  /** `ends` is the id of the one thing to end. Without it, the GM is asked where there are several. */
  command('cure', { creatures: ids, cure: z.enum(['lesser', 'greater', 'disease']), ends: id.optional() }),
  command('status.add', {
    creatures: ids,
    /** A condition, or any tag of the GM's own. */
    name,
    /** Counted from the present turn. */
    rounds: count.min(1).optional(),
    seconds: seconds.optional(),
    /** Until the start or end of that creature's next turn; with `rounds`, of its turn that many rounds on. */
    until: z.object({ edge, creature: id }).optional(),
    /** The bearer repeats this save on each of its turns, to end it. */
    save: z.object({ ability, dc: count, edge: edge.optional() }).optional(),
    /** It ends with this creature's concentration. */
    heldBy: id.optional(),
    /** It is one more effect of what that creature holds. Otherwise an effect of another name ends the one before. */
    sameSpell: z.boolean().optional(),
    changes: z.array(changeSchema).max(20).optional(),
    /** Players are not shown it. A tag that is not a condition is secret by default. */
    secret: z.boolean().optional(),
  }),
  /** By its id, or every one of that name. */
  command('status.end', { creatures: ids, status: name }),
] as const
