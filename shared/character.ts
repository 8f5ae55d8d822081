// What a character's sheet may hold beyond the numbers that every creature has. All of it is optional.
import { z } from 'zod'
import { count, key, line, name, whole } from './fields'

export const HIT_DIE_SIZES = [4, 6, 8, 10, 12, 20] as const
export const SPELL_LEVELS = 9

export const RECOVERY_NAMES = {
  long: 'Long rest',
  short: 'Short or long rest',
  shortOne: 'One on a short rest, all on a long one',
  turn: 'Start of its turn',
  never: 'Only by hand',
} as const
export type Recovery = keyof typeof RECOVERY_NAMES

const hitDie = z.literal(HIT_DIE_SIZES, 'A Hit Die has 4, 6, 8, 10, 12 or 20 sides')

export const characterFields = {
  /** As the player says it: "Paladin 6 / Rogue 2". No rule reads it. */
  className: line.optional(),
  spellDc: count.max(200).optional(),
  spellAttack: whole.optional(),
  /** By spell level, from the 1st. They take the place of any that a stat block prints. */
  slots: z.array(count.max(99)).max(SPELL_LEVELS, 'Slots go up to level 9').optional(),
  /** How many of those slots are Pact Magic's, which a short rest gives back. */
  pactSlots: z.object({ level: count.min(1).max(SPELL_LEVELS), count: count.min(1).max(99) }).optional(),
  hitDie: hitDie.optional(),
  /** Those of further classes. The rest of its levels have `hitDie`. */
  otherHitDice: z
    .array(z.object({ die: hitDie, count: count.min(1).max(1000) }))
    .max(5)
    .optional(),
  senses: line.optional(),
  languages: line.optional(),
  /** Built-in traits. `level` is that of the class which gives one, where it is not the character's. */
  traits: z
    .array(z.object({ id: key, level: count.min(1).max(1000).optional() }))
    .max(100)
    .optional(),
  counters: z
    .array(
      z.object({
        id: key.max(100),
        name,
        max: count.min(1),
        recovery: z.enum(Object.keys(RECOVERY_NAMES) as Recovery[]),
      }),
    )
    .max(50)
    .optional(),
}

export const CHARACTER_FIELDS = Object.keys(characterFields) as (keyof typeof characterFields)[]

/** Uses that are spent and come back. */
export interface Counter {
  id: string
  label: string
  max: number
  /** A number is the least that a d6 must show as the creature's turn starts. */
  refill: 'turn' | 'short' | 'long' | 'never' | number
  /** How many a short rest gives back, where only a long one gives all. */
  shortRestGives?: number
}
