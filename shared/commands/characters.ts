import { z } from 'zod'
import { ability, command, count, id, ids, key, line, whole } from '../fields'

export const characterCommands = [
  /** `level` is that of the class which gives it. */
  command('trait.set', { creatures: ids, trait: key, on: z.boolean(), level: count.min(1).max(1000).optional() }),
  /** Asks for their roll. Without `die`, the largest that it has left. */
  command('hitDice.spend', { creature: id, count: count.min(1, 'Spend at least 1 Hit Die'), die: count.optional() }),
  command('character.levelUp', {
    creature: id,
    /** The new one, so that sending it twice gives one level. */
    level: count.min(2).max(1000),
    /** Gained, with the Constitution modifier as it was. */
    hp: count.min(1, 'A level gives at least 1 hit point'),
    /** Each goes up by 1. */
    raise: ability.optional(),
    alsoRaise: ability.optional(),
    className: line.optional(),
    spellDc: count.max(200).optional(),
    spellAttack: whole.optional(),
    /** "4 3 2" */
    slots: z
      .string()
      .trim()
      .regex(/^\d\d?(?:[ ,/]+\d\d?){0,8}$/, 'Give a number for each spell level, such as 4 3 2')
      .optional(),
  }),
] as const
