// What a feature or a spell does, as data: read once from its text, or set by the GM in the editor.
import { z } from 'zod'
import { SIZES } from './basics'
import { changeSchema } from './effects'
import { ability, count, damageType, dice, line, name, seconds, text, whole } from './fields'

const one = <const Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({ kind: z.literal(kind), ...shape })

const flag = z.boolean().optional()
const edge = z.enum(['start', 'end'])
/** The creature that the activity is used on, or the one that uses it. */
const whose = z.enum(['target', 'user'])
/** Where it stands in the text: its first character, and the one after its last. */
const at = z.tuple([count, count]).optional()
/** `average` is the printed one. */
const amount = { dice, average: count.optional() }

/** Every field that is given must hold. */
export const requirementSchema = z.object({
  maxSize: z.enum(SIZES).optional(),
  /** Lower case. Each is a creature's type ("undead") or one of its tags ("elf"). */
  types: z.array(name).max(20).optional(),
  notTypes: z.array(name).max(20).optional(),
  /** The attack roll had advantage. */
  advantage: flag,
  /** It is the second hit on this target with this attack, in one multiattack or full attack. */
  secondHit: flag,
  /** What only the GM can tell, in the text's words: "the boar moved 20+ feet straight toward it". Never assumed. */
  ask: line.optional(),
})

const attackSchema = z.object({
  bonus: whole,
  /** 3.5e: the bonuses of the further attacks that a full attack makes with it. */
  iteratives: z.array(whole).max(10).optional(),
  /** "either" is melee unless the GM says that it is thrown. */
  mode: z.enum(['melee', 'ranged', 'either']),
  spell: flag,
  touch: flag,
  reach: count.optional(),
  range: count.optional(),
  longRange: count.optional(),
  /** The least natural roll that threatens a critical hit, and what that multiplies the first damage by. */
  threat: count.min(2).max(20).optional(),
  multiplier: count.min(2).max(10).optional(),
  /** "magical": what gets past some defenses. */
  qualities: z.array(name).max(10).optional(),
  at,
})

/** With an attack, a hit brings it. */
const saveSchema = z.object({
  ability,
  dc: count,
  /** A success takes half of the damage that a failure brings. */
  half: flag,
  /** What it is against, from `rollTags.ts`. */
  tags: z.array(name).max(20).optional(),
  /** Others make no save, and get none of its results. */
  onlyIf: requirementSchema.optional(),
  /** 3.5e poison and disease: this long after, it is made again whatever the first gave. */
  againAfter: seconds.optional(),
  at,
})

export const SHAPES = ['cone', 'line', 'sphere', 'cube', 'cylinder', 'emanation'] as const

/** In feet. `size` is a length, a side or a radius. An emanation surrounds its user, and spares it. */
const areaSchema = z.object({ shape: z.enum(SHAPES), size: count, width: count.optional() })

/**
 * - `use`: whatever is rolled, so on a miss and on a successful save too.
 * - `failureBy5`: as well as `failure`.
 * - `secondFailure`: the repeated save of the failure's condition is failed, and this takes its place.
 *   With `againAfter`, it is the later save that is failed.
 */
export const OUTCOMES = ['use', 'hit', 'failure', 'failureBy5', 'secondFailure', 'success'] as const

export const ALTERNATIVES = ['twoHanded', 'ranged', 'userBloodied', 'targetBloodied', 'advantage', 'ask'] as const

/** Damage in place of the usual. Bloodied is half its hit points or fewer. The GM picks `twoHanded` and `ask`. */
const alternativeSchema = z.object({
  when: z.enum(ALTERNATIVES),
  /** For `ask`, in the text's words. */
  label: line.optional(),
  ...amount,
  damageType: damageType.optional(),
  at,
})

/** With no field, it lasts until something ends it. */
const durationSchema = z.object({
  seconds: seconds.optional(),
  /** "1d4+1 rounds" is `{dice: '1d4+1', unit: 6}`. */
  rolled: z.object({ dice, unit: seconds }).optional(),
  /** The start or end of that creature's next turn. */
  until: z.object({ edge, whose }).optional(),
})

const result = <const Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  one(kind, { on: z.enum(OUTCOMES), onlyIf: requirementSchema.optional(), ...shape })

export const resultSchema = z.discriminatedUnion('kind', [
  /** All damage of one outcome is one hit. */
  result('damage', {
    ...amount,
    damageType: damageType.optional(),
    /** Types that the user may choose in its place. */
    orTypes: z.array(damageType).max(13).optional(),
    nonlethal: flag,
    instead: z.array(alternativeSchema).max(5).optional(),
    at,
  }),
  result('heal', { ...amount, whose: whose.optional(), temporary: flag, at }),
  /** A grapple is the condition "grappled" with an `escapeDc`, and its user is the grappler. */
  result('condition', {
    /** A condition in lower case, or a tag of its own ("Slowing Breath") that carries `changes` or `ongoing`. */
    name,
    lasts: durationSchema.optional(),
    /** The bearer repeats the activity's save at that edge of each of its turns, and a success ends it. */
    repeatSave: edge.optional(),
    /** Any damage to the bearer ends it, or has it repeat the save. */
    onDamage: z.enum(['ends', 'save']).optional(),
    escapeDc: count.optional(),
    /** Conditions that last as long as this one: "restrained", until the grapple ends. */
    brings: z.array(name).max(10).optional(),
    changes: z.array(changeSchema).max(20).optional(),
    /** Dealt at that edge of each of that creature's turns, while this lasts. */
    ongoing: z.object({ ...amount, damageType: damageType.optional(), edge, whose }).optional(),
    /** Once it ends, the bearer is immune to this activity of this user for so long. */
    immuneAfter: seconds.optional(),
  }),
  /** The hit point maximum falls by `dice`, or else by the damage taken, or by that of one type. */
  result('cutMaximum', {
    dice: dice.optional(),
    damageType: damageType.optional(),
    untilLongRest: flag,
    /** It dies if this leaves a maximum of 0. */
    lethal: flag,
    /** The user regains as many hit points. */
    healsUser: flag,
  }),
  /** `drain` does not heal by itself. In 5e, `untilRest` is a short or long rest. */
  result('abilityDamage', { ability, dice, drain: flag, untilRest: flag }),
  /** 3.5e. `dc` is the Fortitude save that removes each a day later. */
  result('negativeLevels', { levels: count.min(1), dc: count.optional() }),
  result('exhaustion', { levels: count.min(1).max(6) }),
  /** To this activity of this user. */
  result('immunity', { seconds }),
  /** "is exposed to Medium radiation", in lower case. It stays the GM's unless a rule in play knows the hazard. */
  result('exposure', { hazard: name, level: name.optional() }),
  /** 3.5e's "plus poison": the target also gets the first activity of that feature (see `links.ts`). */
  result('feature', { feature: line }),
  /** Words that were not understood. They stay on the card, for the GM to apply. */
  result('manual', { text }),
])

/**
 * What sets off an activity that nobody chooses to use: its user dies; its user's turn starts or ends; another
 * creature starts its turn in the area; or another creature hits its user in melee.
 */
export const TRIGGERS = ['death', 'turnStart', 'turnEnd', 'targetTurnStart', 'struckInMelee'] as const

export const activitySchema = z.object({
  /** Where a feature has several: "Sleep Breath", "bite". */
  name: line.optional(),
  trigger: z.enum(TRIGGERS).optional(),
  attack: attackSchema.optional(),
  save: saveSchema.optional(),
  area: areaSchema.optional(),
  /** Whom it can be used on, in the text's words, where that is more than "one target". It is shown, not checked. */
  targets: line.optional(),
  results: z.array(resultSchema).max(100),
})

/** A feature by its link (see `links.ts`), and which of its activities: the first, unless given. */
const choiceSchema = z.object({ feature: line, activity: count.optional() })

/** One way to make a multiattack or a full attack. Each step is made `times` times, with any of its choices. */
const routineSchema = z
  .array(
    z.object({
      times: count.min(1).max(50),
      choices: z.array(choiceSchema).min(1).max(20),
      /** "It can use its Frightful Presence": left out unless the GM asks for it. */
      optional: flag,
    }),
  )
  .min(1)
  .max(20)

export const traitSchema = z.discriminatedUnion('kind', [
  /** They always hold, as Magic Resistance's advantage does. */
  one('changes', { changes: z.array(changeSchema).min(1).max(20) }),
  /** Advantage on an attack while an able ally is within 5 feet of the target. */
  one('packTactics', {}),
  /** One of its feature's uses turns a failed save into a success. */
  one('legendaryResistance', {}),
  /** No damage from a Dexterity save for half that succeeds. With `halfOnFailure`, half when it fails. */
  one('evasion', { halfOnFailure: flag }),
  /** At 0 hit points, a Constitution save against `dc` plus the damage leaves 1. A critical hit allows none. */
  one('undeadFortitude', { dc: count, unless: z.array(damageType).max(13) }),
  /** As its turn starts, unless it took one of those types since its last. 3.5e: only those deal it lethal damage. */
  one('regeneration', {
    amount: count,
    stoppedBy: z.array(damageType).max(13),
    /** It dies only if it starts its turn at 0 hit points and does not regenerate. */
    survivesAtZero: flag,
    /** What else it hangs on, in the text's words. The GM is then asked. */
    ask: line.optional(),
  }),
  one('fastHealing', { amount: count, ask: line.optional() }),
  one('spellResistance', { value: count }),
  /** 3.5e: only magic harms it, and half of that misses unless it is force. */
  one('incorporeal', {}),
  /** Its weapon attacks are "magical", say. */
  one('weaponQualities', { qualities: z.array(name).min(1).max(10) }),
])

/** All that a feature's text says. */
export const readingSchema = z.object({
  activities: z.array(activitySchema).max(50),
  /** The first is the usual one. */
  routines: z.array(routineSchema).max(20),
  traits: z.array(traitSchema).max(20),
  /** Sentences that were not understood and belong to no activity. */
  unread: z.array(text).max(100),
})

export type Requirement = z.infer<typeof requirementSchema>
export type Attack = z.infer<typeof attackSchema>
export type Save = z.infer<typeof saveSchema>
export type Area = z.infer<typeof areaSchema>
export type Alternative = z.infer<typeof alternativeSchema>
export type Duration = z.infer<typeof durationSchema>
export type Outcome = (typeof OUTCOMES)[number]
export type Result = z.infer<typeof resultSchema>
export type ResultOf<Kind extends Result['kind']> = Extract<Result, { kind: Kind }>
export type Activity = z.infer<typeof activitySchema>
export type Choice = z.infer<typeof choiceSchema>
export type Routine = z.infer<typeof routineSchema>
export type Trait = z.infer<typeof traitSchema>
export type Reading = z.infer<typeof readingSchema>
