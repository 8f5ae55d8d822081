// The closed vocabulary in which conditions, rule systems and the GM's own rules change a creature.
import { z } from 'zod'
import { MOVEMENTS } from './basics'
import { ability, count, damageType, dice, line, name, whole } from './fields'
import type { Linked } from './links'

/** Which d20 rolls a change applies to. Every field that is given must match. */
export const testSchema = z.object({
  /** "attacked" is an attack roll against the creature. "any" is its own attacks, saves and checks. */
  roll: z.enum(['attack', 'save', 'check', 'attacked', 'any']),
  ability: ability.optional(),
  skill: name.optional(),
  exceptSkill: name.optional(),
  /** What the roll is about: one of `rollTags.ts`, a condition, a hazard, "concentration", "initiative", "melee". */
  tag: name.optional(),
})

const change = <const Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({ kind: z.literal(kind), ...shape })

const BONUS_TYPES = [
  'armor',
  'aura',
  'deflection',
  'dodge',
  'enhancement',
  'luck',
  'morale',
  'resistance',
  'shield',
  'size',
] as const
export type BonusType = (typeof BONUS_TYPES)[number]

/** Of bonuses of one type only the highest counts, but for dodge. All are 3.5e's, but a paladin's aura in 5e. */
const bonusType = z.enum(BONUS_TYPES).optional()

/** It spares flying, swimming and the like. */
const walking = z.boolean().optional()

/** Without a `type`, it is of the attack's own. `weapon` and `melee` narrow which attacks deal it. */
const addedDamage = { dice, type: damageType.optional(), weapon: z.boolean().optional(), melee: z.boolean().optional() }

export const changeSchema = z.discriminatedUnion('kind', [
  /** An increase stops at `upTo`, and never lowers a score that is already past it. */
  change('score', { ability, by: whole, upTo: count.optional(), bonusType }),
  change('scoreCap', { ability, at: count }),
  /** Only a lethal cut can take the maximum below 1. */
  change('maxHp', { by: whole, lethal: z.boolean().optional() }),
  change('maxHpHalved', {}),
  /** A decrease stops at `downTo`, and never raises a speed that is already under it. An increase `upToDouble` is for every way that it moves, and at most doubles each. */
  change('speed', { by: whole, downTo: count.optional(), upToDouble: z.boolean().optional(), walking, bonusType }),
  change('speedHalved', { walking }),
  change('speedMultiplied', { times: count.min(2).max(10), walking }),
  change('speedCap', { at: count }),
  change('movement', { mode: z.enum(MOVEMENTS), at: z.union([count, z.literal('walk')]) }),
  /** Armor does not count against touch attacks. `maxDex` is the most that Dexterity adds meanwhile. */
  change('ac', { by: whole, armor: z.boolean().optional(), maxDex: whole.optional(), bonusType }),
  /** AC is at least this plus the Dexterity modifier. */
  change('naturalArmor', { base: count }),
  change('acAtLeast', { at: count }),
  change('noDexToAc', {}),
  change('bonus', { on: testSchema, by: whole, bonusType }),
  /** "1d4", or "-1d4". */
  change('bonusDice', { on: testSchema, dice }),
  change('advantage', { on: testSchema }),
  change('disadvantage', { on: testSchema }),
  change('autoFail', { on: testSchema }),
  /** With `sense` ("hearing", "sight"), it spares a skill that uses only the other, as 3.5e's Spot and Listen do. */
  change('passive', { skill: name, by: whole, sense: name.optional() }),
  change('condition', { name, despiteImmunity: z.boolean().optional() }),
  /** The condition has no hold on the creature while this lasts. */
  change('ignoreCondition', { name }),
  change('exhaustionAtLeast', { level: count.max(6) }),
  /** A hit with a quality in `unless` ("magical") gets past. */
  change('resist', {
    type: z.union([damageType, z.literal('all')]),
    amount: count.optional(),
    unless: z.array(name).max(10).optional(),
  }),
  change('immune', { type: damageType }),
  change('vulnerable', { type: damageType }),
  /** Immune to a hazard that is not a damage type, such as "radiation". */
  change('immuneTo', { hazard: name }),
  change('weaponDamageHalved', {}),
  /** Added to the damage of its attacks. */
  change('extraDamage', { ...addedDamage, bonusType }),
  /** Added to the damage of attacks on it, by the creature that gave it the tag. */
  change('marked', addedDamage),
  /** No damage from a Dexterity save for half that succeeds. With `halfOnFailure`, half when it fails. */
  change('evasion', { halfOnFailure: z.boolean().optional() }),
  /** Takes away the stat block entry that has this name, or had it first. With a `link`, that entry alone. */
  change('strikeOut', { feature: line, link: line.optional() }),
  change('noReactions', {}),
  /** Dealt, or healed, as the creature's turn starts. */
  change('ongoing', { dice, type: damageType.optional() }),
  change('regenerate', { dice }),
  /** What the app cannot compute. It shows on the creature and on its turn. */
  change('note', { text: line }),
])

export type Test = z.infer<typeof testSchema>
export type Change = z.infer<typeof changeSchema>

export interface Effect {
  /** In the GM's words: "Limp", "Heavy radiation". */
  source: string
  change: Change
  /** The id of the reference entry that has the rule. */
  ref?: string
  /** Players learn of a condition from this effect only once this secret of the creature is revealed. */
  secret?: string
  /** When it came, by the campaign's count of ids. A change with a limit meets the number as it stood then. */
  since?: number
  /** The creature that brought it. */
  by?: string
  /** The stat block entry that it comes from. It goes when that is struck out. */
  feature?: Linked
}
