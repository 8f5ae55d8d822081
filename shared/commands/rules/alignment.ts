import { z } from 'zod'
import { command, count, id, ids, line, text } from '../../fields'

const phase = z.literal([1, 2, 3], 'The phases are 1, 2 and 3')
const civilization = z.enum(['good', 'evil'])

export const alignmentCommands = [
  /** For the present game session, or an earlier one. "none" takes a verdict away. */
  command('alignment.verdict', {
    verdict: z.enum(['good', 'evil', 'neutral', 'none']),
    note: line.optional(),
    session: count.min(1).optional(),
  }),
  command('alignment.phase', { phase }),
  /** When the meter locked at exactly 0. */
  command('alignment.outcome', { civilization }),
  command('alignment.limits', { phase, text: text.optional() }),
  command('alignment.objective', { phase, text: line.trim().optional() }),
  command('alignment.deed', { kind: z.enum(['good', 'evil']), text: line.trim().min(1, 'Say what they did') }),
  command('alignment.forgetDeed', { deed: id }),
  command('alignment.retire', { creatures: ids }),
  /** Lets players see the meter, and puts it on their screen. */
  command('alignment.reveal', {}),
] as const
