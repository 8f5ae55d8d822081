// How an edition plays. Code asks for the fact that it needs, and never which edition it is in.
import type { Edition } from '../../../shared/editions'
import type { Change } from '../../../shared/effects'
import type { EditionCondition } from './conditions'

export interface EditionRules extends Edition {
  conditions: ReadonlyMap<string, EditionCondition>
  /** Conditions whose causes add up, lightest first. */
  ladders: string[][]

  /** On a save, a natural 20 always passes and a natural 1 always fails. */
  naturalsDecideSaves: boolean
  /** What a GM rolls against without asking. */
  passiveSkills: string[]
  skillFor: { hiding: string; firstAid: string; noticing: string[] }
  concentrationRoll: { kind: 'save' } | { kind: 'check'; skill: string }
  concentrationDc(damage: number): number

  modifierBreaksInitiativeTies: boolean
  /** Otherwise acting on it moves the creature in the order. */
  readiedActionIsReaction: boolean
  surpriseCostsTurn: boolean
  startsFlatFooted: boolean

  /** A threat needs a second roll. Otherwise it always hits, and a close hit on the defenseless is critical too. */
  confirmsCriticals: boolean
  /** What a critical hit doubles: every die, or the weapon's own dice and the flat bonus. */
  criticalDoubles: 'dice' | 'weapon'
  vulnerabilityFactor: number
  /** The least that an attack which hits deals, before defenses. */
  leastDamage: number
  /** Creature types and tags, whatever their stat blocks list. */
  immuneToCriticals: string[]
  immuneToPoison: string[]
  /** Conditions in which Evasion does nothing. */
  evasionEndsWith: string[]

  /** Otherwise 0 hit points is disabled, and the dying lose hit points down to `lowestHp`. */
  hasDeathSaves: boolean
  lowestHp: number
  /** The most hit points at which a creature is unconscious. */
  unconsciousAt: number
  /** A hit of this much calls for a save against death. */
  massiveDamageFrom: number
  hpFollowsConstitution: boolean
  regeneratesWhenDown: boolean
  /** Nonlethal damage and negative levels. */
  hasOtherHarm: boolean
  /** A restoration ends one thing of the caster's choice, which may be a condition. Otherwise it does all it can. */
  curesEndOneThing: boolean

  /** Otherwise the count stands for fatigued or exhausted, and one night ends it. */
  hasExhaustionLevels: boolean
  exhaustionCondition(level: number): string
  exhaustionChanges(level: number): Change[]
  exhaustionOnRevival(level: number): number
  /** A long rest restores every hit point, to those above 0. Otherwise a night heals by level. */
  hasLongRests: boolean
  /** By a long rest, of so many. */
  hitDiceRegained(total: number): number
  /** The least that a spent Hit Die heals. */
  leastPerHitDie: number

  /** Whether a monster's level is its CR, and not its Hit Dice. */
  levelIsCr: boolean
  /** For the whole party. */
  xpFor(cr: number, partyLevel: number): number
  /** Undefined past the last level. */
  xpToReach(level: number): number | undefined
}
