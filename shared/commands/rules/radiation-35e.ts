import { z } from 'zod'
import { command, count, id, ids, seconds } from '../../fields'

export const DOSES = ['insignificant', 'very-mild', 'mild', 'average', 'dangerous', 'extreme'] as const
export type Dose = (typeof DOSES)[number]

export const DISEASES = ['nerve', 'muscle', 'skin', 'vital-organ', 'sensory-organ'] as const
export type Disease = (typeof DISEASES)[number]

const dose = z.enum(DOSES)
const disease = z.enum(DISEASES)

export const radiation35eCommands = [
  command('dose.instant', { creatures: ids, dose }),
  /** Adds to today's tally, and leaves the clock alone. */
  command('dose.time', { creatures: ids, dose, seconds }),
  /** Corrections: what earlier days add to the DC, and a fresh start for today. */
  command('dose.edit', { creatures: ids, addition: count.optional(), clearToday: z.boolean().optional() }),
  /** `replaces` is the armor bonus of what is taken off for it. By default, the gap between AC and touch AC. */
  command('dose.suit', { creatures: ids, on: z.boolean(), replaces: count.max(100).optional() }),
  command('sickness.set', { creatures: ids, on: z.boolean() }),
  /** Rolled, unless it is named. With `instead`, that one is undone first, its drain and damage included. */
  command('disease.catch', { creature: id, disease: disease.optional(), instead: id.optional() }),
  command('disease.undo', { creature: id, which: id }),
  command('disease.liftPenalty', { creatures: ids }),
] as const
