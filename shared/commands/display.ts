import { z } from 'zod'
import { LIMITS } from '../basics'
import { command, id, ids, image, key, name } from '../fields'
import { HEALTH_MODES, SCENES } from '../views/player'
import { AUDIENCES } from '../views/summary'

const health = z.enum(HEALTH_MODES)
const session = z.number().int().min(1)
const audience = z.enum(AUDIENCES)

export const displayCommands = [
  command('display.scene', { scene: z.enum(SCENES) }),
  command('display.health', { mode: health }),
  command('display.healthOf', { creatures: ids, mode: z.enum([...HEALTH_MODES, 'campaign']) }),
  /** Null turns it off. */
  command('display.timer', {
    seconds: z.number().int().min(5, 'A turn needs 5 seconds').max(3600, 'A turn can have an hour at most').nullable(),
  }),
  /** Makes a handout, or with `handout` changes one. */
  command('handout.save', {
    handout: id.optional(),
    title: name,
    text: z.string().max(4000, 'A handout holds 4,000 characters at most'),
    image: image.optional(),
    show: z.boolean().optional(),
  }),
  command('handout.show', { handout: id }),
  /** Words from a note, shown as a handout is, with no title and without being kept as one. */
  command('passage.show', {
    text: z.string().max(4000, 'A passage can have 4,000 characters at most'),
    image: image.optional(),
  }),
  command('handout.turn', { page: z.number().int().min(1, 'Pages begin at 1') }),
  command('handout.remove', { handout: id }),
  command('summary.title', { session, title: z.string().trim().max(LIMITS.name) }),
  command('summary.leaveOut', { session, audience, line: key, out: z.boolean() }),
] as const
