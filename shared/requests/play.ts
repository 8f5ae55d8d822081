import { z } from 'zod'
import type { Reading } from '../activity'
import type { ReadingLine } from '../activityWords'
import { LIMITS } from '../basics'
import { commandSchema } from '../commands'
import { ownSpellSchema } from '../commands/spells'
import { count, id, line } from '../fields'
import { statBlockSchema } from '../statblock'
import type { Completion, LogLine, Outcome, VerbHelp, Verdict } from '../views/gm'
import type { SpellList } from '../views/spells'
import type { StatBlockView } from '../views/statblock'
import { request } from './request'

const nothing = z.object({})
const commands = z.object({ commands: z.array(commandSchema).min(1).max(LIMITS.creatures) })
const typed = z.object({
  line,
  selection: z.array(id).max(LIMITS.creatures),
  aims: z.record(id, id.optional()).optional(),
  shown: id.optional(),
})

export const playRequests = {
  /** The window is ready: send it the whole view. */
  'view.open': request(nothing).gives(),
  /** Null follows initiative. */
  'view.focus': request(z.object({ creature: id.nullable() })).gives(),
  /** Several commands are one step to undo. */
  'play.run': request(commands).gives<Outcome>(),
  'play.preview': request(commands).gives<Outcome>(),
  /** Drops a skip that is still being worked out, and any skip, undo or redo that was sent after it. */
  'play.stop': request(nothing).gives(),
  'play.undo': request(nothing).gives<Outcome>(),
  'play.redo': request(nothing).gives<Outcome>(),
  /** What this total would come to, in a few words. */
  'roll.verdict': request(z.object({ roll: id, total: z.number(), natural: z.number().optional() })).gives<
    Verdict | undefined
  >(),
  'line.run': request(typed).gives<Outcome>(),
  'line.preview': request(typed).gives<{
    outcome?: Outcome
    error?: string
    usage?: string
    completions: Completion[]
  }>(),
  'line.verbs': request(nothing).gives<VerbHelp[]>(),
  /** Its newest lines; with `dice`, only the rolls of the dice tab. */
  'log.session': request(z.object({ session: count.min(1), count: count.min(1), dice: z.boolean() })).gives<
    LogLine[]
  >(),
  'spell.list': request(nothing).gives<SpellList>(),
  'spell.reading': request(ownSpellSchema).gives<ReadingLine[]>(),
  /** A bestiary id, or a stat block that is being edited or imported. */
  'statblock.view': request(z.object({ block: z.union([id, statBlockSchema]) })).gives<StatBlockView>(),
  /** What each feature's text says, whatever the GM has corrected. */
  'statblock.readings': request(statBlockSchema.pick({ features: true, details: true, tags: true })).gives<
    { name: string; text: string; reading: Reading }[]
  >(),
}

export interface PlayNews {
  /** The share of a long skip that is worked out, and null once it has ended. */
  skipping: number | null
}
