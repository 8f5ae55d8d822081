import { z } from 'zod'
import { ABILITIES, LIMITS } from '../basics'
import { command, count, dice, id, ids, image, key, name, text, whole } from '../fields'
import { statBlockSchema, statsSchema } from '../statblock'

const kind = z.enum(['pc', 'ally', 'monster'])
const someStats = statsSchema
  .partial()
  .extend({ abilities: z.partialRecord(z.enum(ABILITIES), count.max(200).nullable()).optional() })

const arrival = {
  count: z.number().int().min(1).max(LIMITS.addAtOnce, `At most ${LIMITS.addAtOnce} can be added at once`).optional(),
  hidden: z.boolean().optional(),
  /** The name that players know it by. */
  alias: name.optional(),
  initiative: whole.optional(),
  zone: id.optional(),
}

export const creatureCommands = [
  command('creature.create', { kind, name, stats: someStats.required({ hp: true }), ...arrival }),
  command('creature.add', {
    /** A bestiary id, or a whole stat block. */
    block: z.union([id, statBlockSchema]),
    kind: kind.optional(),
    name: name.optional(),
    /** Rolled, in place of `count`. */
    countDice: dice.optional(),
    /** Average hit points by default; or rolled; or one number for each. */
    hp: z.union([z.literal('rolled'), z.array(count.min(1)).max(LIMITS.addAtOnce)]).optional(),
    ...arrival,
  }),
  command('creature.edit', {
    creature: id,
    name: name.optional(),
    /** Null tells players its true name. */
    alias: name.nullable().optional(),
    kind: kind.optional(),
    stats: someStats.optional(),
    notes: text.optional(),
    portrait: image.nullable().optional(),
  }),
  /** Takes the bestiary's present version of its stat block. */
  command('creature.refresh', { creature: id }),
  /** Null takes the override off. */
  command('creature.override', {
    creature: id,
    number: z.enum([...ABILITIES, 'maxHp', 'ac', 'speed']),
    value: count.nullable(),
  }),
  command('creature.hide', { creatures: ids, hidden: z.boolean() }),
  command('creature.absent', { creatures: ids, absent: z.boolean() }),
  command('creature.remove', { creatures: ids }),
  /** Off the table with its state kept, as when it flees; or back on. */
  command('creature.stage', { creatures: ids, on: z.boolean() }),
  command('creature.defense', {
    creatures: ids,
    kind: z.enum(['resist', 'immune', 'vulnerable']),
    /** A damage type; for immunity also a condition or a hazard. */
    against: name,
    amount: count.optional(),
    off: z.boolean().optional(),
  }),
  /** Something that rules react to. */
  command('creature.does', {
    creature: id,
    deed: z.enum(['dash', 'move', 'reaction', 'cast']),
    spell: name.optional(),
  }),
  command('secret.reveal', { creatures: ids, secret: key }),
] as const
