import { z } from 'zod'
import { HOUR, LIMITS, MINUTE, ROUND } from '../basics'
import { command, id, key, line, name, seconds, whole } from '../fields'

/** From 06:00 to 22:00, which leaves the night for a long rest. */
export const MOST_TRAVEL_HOURS = 16
/** Every edition calls a longer day a forced march. */
export const USUAL_TRAVEL_HOURS = 8
/** In miles an hour. */
export const PACES = { slow: 2, normal: 3, fast: 4 }
export const PACE_NAMES = ['slow', 'normal', 'fast'] as const
export const USUAL_CHECK = { every: 8 * HOUR, from: 18 }

/** What a scheduled event is, besides its time. */
const plan = z.object({
  name,
  every: seconds.min(ROUND, 'An event repeats once a round at most').optional(),
  /** Players see its name and its countdown. */
  shown: z.boolean().optional(),
  table: key.optional(),
  /** It is offered, and starts only when the GM says. */
  encounter: id.optional(),
  /** `to` is one of the system's levels, a step up or down them, or null for none. */
  zone: z.object({ id, system: key, to: z.union([key, z.literal(1), z.literal(-1), z.null()]) }).optional(),
})

/** A d20 is rolled that often, and from `from` up the journey stops. */
const encounterCheck = z.object({
  every: seconds.min(10 * MINUTE, 'Checks are at least 10 minutes apart'),
  from: z.number().int().min(1).max(20),
  table: key.optional(),
})

const journey = z.object({
  miles: z.number().positive('A journey needs a distance').max(LIMITS.number),
  milesAnHour: z.number().positive('A journey needs a pace').max(LIMITS.number),
  /** What the usual hours cover, where the rules give a figure for a day. */
  milesADay: z.number().positive().max(LIMITS.number).optional(),
  hoursADay: z.number().min(1).max(MOST_TRAVEL_HOURS, `A day has at most ${MOST_TRAVEL_HOURS} hours of travel`),
})

export type EventPlan = z.infer<typeof plan>
export type EncounterCheck = z.infer<typeof encounterCheck>
export type Journey = z.infer<typeof journey>

export const scheduleCommands = [
  /** Schedules it, that long from now. With `event` it changes one, which without `seconds` keeps its time. */
  command('event.save', { event: id.optional(), seconds: seconds.optional(), ...plan.shape }),
  command('event.show', { event: id, shown: z.boolean() }),
  command('event.remove', { event: id }),
  /** Takes one of the things that a happening offers, or with no `offer` puts it away. */
  command('happening.answer', { happening: id, offer: id.optional() }),
  command('travel', { ...journey.shape, check: encounterCheck.optional(), pace: z.enum(['ask', 'auto']).optional() }),
  /** The present year. Without one, days are only counted. */
  command('calendar.set', { year: whole.optional(), era: line.trim().max(20).optional() }),
] as const
