import { z } from 'zod'
import { EDITIONS, LIMITS } from '../basics'
import { changeSchema } from '../effects'
import { command, id, ids, key, line, name, seconds, text } from '../fields'

/** A die with one side for each row. */
export const tableSchema = z.object({ id: key, name, rows: z.array(line.min(1)).min(1).max(LIMITS.sides) })
export const conditionSchema = z.object({ name, text, changes: z.array(changeSchema).max(50) })

export type RollTable = z.infer<typeof tableSchema>
export type Condition = z.infer<typeof conditionSchema>

/** "ask" pauses at each asked roll. "auto" rolls for everyone, and pauses only at a character's grave failure. */
const pace = z.enum(['ask', 'auto']).optional()

/** The skip breaks itself off after this much more time, for something on the way. */
const breakAfter = seconds.optional()

export const campaignCommands = [
  command('campaign.rename', { name }),
  command('campaign.edition', { edition: z.enum(EDITIONS) }),
  command('campaign.preset', { preset: key }),
  command('campaign.rolls', { rolls: z.enum(['characters', 'ask', 'auto']) }),
  /** Exactly these, with default switches. */
  command('systems.set', { systems: z.array(key).max(200) }),
  command('system.turn', { system: key, on: z.boolean() }),
  command('switch.set', { switch: key, on: z.boolean() }),
  /** `unheard` is a verdict that was typed while no system keeps verdicts. */
  command('session.end', { unheard: name.optional() }),
  command('skip.start', {
    seconds,
    pace,
    /** Everyone has a long rest each night, ending at 06:00. */
    sleep: z.boolean().optional(),
    exertion: z.boolean().optional(),
    breakAfter,
  }),
  command('rest', { kind: z.enum(['short', 'long']), creatures: ids.optional(), pace }),
  command('skip.breakOff', {}),
  command('skip.resume', { breakAfter }),
  command('skip.drop', {}),
  /** Makes a zone, or with `zone` changes one. `levels` is by rule system id. */
  command('zone.save', { zone: id.optional(), name, levels: z.record(key, key) }),
  command('zone.remove', { zone: id }),
  /** Zones may overlap, so they stay in any others unless `leaveOthers` is set. */
  command('zone.enter', { zone: id, creatures: ids, leaveOthers: z.boolean().optional() }),
  command('zone.leave', { zone: id, creatures: ids }),
] as const
