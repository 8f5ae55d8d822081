import { z } from 'zod'
import { readingSchema } from './activity'
import { EDITIONS, MOVEMENTS, SIZES } from './basics'
import { characterFields } from './character'
import { ability, count, damageType, id, image, key, line, linkId, name, text, whole } from './fields'

const defenseSchema = z.object({
  kind: z.enum(['resist', 'immune', 'vulnerable']),
  type: damageType,
  /** 3.5e energy resistance takes off this much, where 5e resistance halves. */
  amount: count.optional(),
  /** A hit with any of these qualities ("magical", "silvered", "adamantine") gets past. */
  unless: z.array(name).max(10).optional(),
})

/** The numbers that the rules read. Characters have them too. Bonuses are totals, at these ability scores. */
export const statsSchema = z.object({
  size: z.enum(SIZES),
  /** Lower case, without its tags: "undead". */
  type: line,
  /** A character's level, or a monster's number of Hit Dice. */
  level: count.max(1000),
  cr: z.number().min(0).max(100).nullable(),
  hp: count.min(1),
  ac: count.max(200),
  /** Walking speed in feet. */
  speed: count.max(10_000),
  movement: z.partialRecord(z.enum(MOVEMENTS), count),
  /** Null is 3.5e's "Con —". */
  abilities: z.record(ability, count.max(200).nullable()),
  /** Fortitude, Reflex and Will are under con, dex and wis. */
  saves: z.partialRecord(ability, whole),
  /** By lower-case name. */
  skills: z.record(key, whole),
  initiative: whole.optional(),
  defenses: z.array(defenseSchema).max(100),
  /** Lower-case names. */
  conditionImmunities: z.array(name).max(100),
  /** The most that Dexterity adds to AC: 2 in medium armor. At 0, Dexterity has no part in it. */
  maxDex: count.optional(),
  touchAc: whole.optional(),
  flatFootedAc: whole.optional(),
  /** 3.5e damage reduction: 10/magic is `{amount: 10, unless: ['magical']}`. With `needsAll`, it is "silver and good". */
  reduction: z.object({ amount: count, unless: z.array(name).max(10), needsAll: z.boolean().optional() }).optional(),
  ...characterFields,
})

export const SECTIONS = ['trait', 'action', 'bonus', 'reaction', 'legendary', 'mythic', 'lair'] as const

/** Plain text as a book prints it. Attacks, DCs, recharge ("Breath (Recharge 5–6)") and uses are read from it. */
const featureSchema = z.object({
  id: linkId,
  section: z.enum(SECTIONS),
  name: line,
  text,
  /** The GM's own reading. It holds while the feature's text is the one that it was made for. */
  correction: z.object({ text, reading: readingSchema }).optional(),
})

export const statBlockSchema = statsSchema.extend({
  id,
  name,
  edition: z.enum(EDITIONS),
  /** "SRD 5.1", or where the GM's own came from. */
  source: line,
  /** "goblinoid" */
  tags: line,
  alignment: line,
  /** "2d6+2", or empty when unknown. */
  hitDice: line,
  /** "leather armor, shield" */
  acNote: line,
  /** "hover" */
  speedNote: line,
  senses: line,
  languages: line,
  /** Printed lines with no field of their own, such as Gear or Base Attack/Grapple. */
  details: z.array(z.object({ label: line, text })).max(100),
  features: z.array(featureSchema).max(500),
  /** Legendary actions each round. */
  legendaryActions: count.max(20).optional(),
  /** A player character's sheet. */
  character: z.boolean().optional(),
  /** Markdown. */
  notes: text,
  portrait: image.optional(),
  /** What rule systems keep with the creature (pools, mutations), by system id. */
  systems: z.record(key, z.json()).optional(),
})

export type Defense = z.infer<typeof defenseSchema>
export type Stats = z.infer<typeof statsSchema>
export type Feature = z.infer<typeof featureSchema>
export type StatBlock = z.infer<typeof statBlockSchema>

export const SECTION_TITLES: Record<Feature['section'], string> = {
  trait: '',
  action: 'Actions',
  bonus: 'Bonus Actions',
  reaction: 'Reactions',
  legendary: 'Legendary Actions',
  mythic: 'Mythic Actions',
  lair: 'Lair Actions',
}
