import { z } from 'zod'
import { command, id, ids, line, name, whole } from '../fields'

export const fightCommands = [
  command('initiative.set', { creatures: ids, value: whole }),
  /** For these, or for all who have none yet. A group shares one roll. */
  command('initiative.roll', { creatures: ids.optional(), monstersOnly: z.boolean().optional() }),
  /** Before that entry, or last. */
  command('order.move', { creatures: ids, before: id.nullable() }),
  command('group.set', { creatures: ids, together: z.boolean() }),
  /** Rolls for whoever has no initiative. With `ask`, it waits for the players who roll their own dice. */
  command('fight.start', { name: name.optional(), ask: z.boolean().optional() }),
  command('fight.end', {}),
  command('fight.pause', {}),
  command('fight.resume', { fight: id }),
  command('fight.lair', { on: z.boolean() }),
  command('turn.next', {}),
  command('turn.previous', {}),
  command('turn.delay', {}),
  command('turn.ready', { trigger: line.optional() }),
  /** A creature that delayed or readied acts now, and keeps this place in the order. */
  command('turn.actNow', { creature: id }),
] as const
