import { z } from 'zod'
import { command, count, id, line, name } from '../../fields'

export const MOST_POOLS = 20

/** What a bestiary entry keeps of a pool. A link is "speed:fly", "speed:walk" or "feature:" and `linkTo` a feature. */
export const poolShapeSchema = z.object({
  name,
  size: count.min(1),
  links: z.array(line).max(100),
  /** What else goes with it, in the GM's words. */
  loses: line.optional(),
})

export type PoolShape = z.infer<typeof poolShapeSchema>

export const bigBeastiesCommands = [
  /** Into that many pools, or one for each of the comma-separated names, or as its CR has it. One pool merges them. */
  command('pools.split', {
    creature: id,
    count: count.min(1).max(MOST_POOLS, `A creature has ${MOST_POOLS} parts at most`).optional(),
    names: line.optional(),
  }),
  command('pools.edit', { creature: id, pool: id, hp: count.optional(), ...poolShapeSchema.partial().shape }),
] as const
