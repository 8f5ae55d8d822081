import { z } from 'zod'
import { command, count, id, ids, key, name } from '../../fields'

/** A mutation as a stat block keeps it. `choice` is its damage type or its cantrip. */
export const savedMutationSchema = z.object({ mutation: key, choice: name.optional() })

/** `mutation` is a row's key, such as "nuked". `which` is the id of one that the creature has. */
export const mutationsCommands = [
  /** What is not given is rolled. */
  command('mutation.gain', {
    creatures: ids,
    table: z.enum(['negative', 'positive']).optional(),
    mutation: key.optional(),
    choice: name.optional(),
  }),
  /** Rolls again on the same table. */
  command('mutation.reroll', { creature: id, which: id }),
  command('mutation.edit', {
    creature: id,
    which: id,
    mutation: key.optional(),
    choice: name.optional(),
    usesLeft: count.optional(),
  }),
  command('mutation.remove', { creature: id, which: id }),
  /** Spends a use, turns invisible or visible, steps into or out of sunlight or armor, or asks who is in the aura. */
  command('mutation.use', { creature: id, which: id }),
] as const
