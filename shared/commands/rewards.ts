import { z } from 'zod'
import { command, count, id, ids, line, name, whole } from '../fields'

/** "120 gp, 2 potion of healing, silver key" */
const treasure = line.trim().min(1, 'Say what, such as “50 gp, 2 torches”')
const coins = count.optional()

export const rewardCommands = [
  /** To each. Less than 0 takes it back. */
  command('xp.give', { creatures: ids, xp: whole }),
  /** The total on the player's own sheet. */
  command('xp.set', { creature: id, xp: count }),
  /** Their next level is due. */
  command('milestone.reach', { creatures: ids }),
  /** What a fight left. Without `creatures`, XP goes to those who fought. */
  command('spoils.take', {
    spoils: id,
    creatures: ids.optional(),
    xp: count.optional(),
    treasure: treasure.optional(),
  }),
  command('spoils.leave', { spoils: id, milestones: z.boolean().optional() }),
  command('spoils.giveNow', { encounter: id }),
  command('treasure.gain', { treasure }),
  command('treasure.spend', { treasure }),
  command('purse.set', { pp: coins, gp: coins, ep: coins, sp: coins, cp: coins }),
  command('item.count', { item: id, by: whole }),
  command('item.edit', { item: id, name: name.optional(), count: count.optional() }),
  command('item.remove', { item: id }),
] as const
