// What one casting of a spell does, as data. It comes from the catalog, or else from the spell's text.
import type { Activity } from '../../../shared/activity'
import type { Change } from '../../../shared/effects'
import type { Spell, World } from '../../core/engine/game'
import type { CureAttempt } from '../../core/engine/hooks'
import type { Creature, Status } from '../../core/engine/state'
import { keptWith } from '../statblocks/running/lasting'
import type { Use } from '../statblocks/running/use'

/** The numbers of one casting. */
export interface Casting {
  name: string
  dc: number
  attack: number
  /** Of the caster's spellcasting ability. */
  modifier: number
  casterLevel: number
  slot: number
  /** Slot levels above the spell's own; for a cantrip, how many of levels 5, 11 and 17 the caster has reached. */
  steps: number
  /** Undefined for a spell that is instantaneous, or has no end. */
  seconds?: number
  choice: string
}

/** An attack by its bearer or on it; a spell, save or check of its bearer. */
export type Ending = 'attack' | 'targeted' | 'cast' | 'save' | 'check' | 'dealsDamage'

/** What the conditions and tags of a spell do, beyond what a stat block's can. */
export interface Riders {
  endsOn?: Ending[]
  /** Given as each of its bearer's turns starts. */
  tempHp?: number
  /** What is left of the temporary hit points that it gave goes when it ends. */
  takesTempHp?: number
  /** Left behind when it ends. With `forTurn`, until the end of its bearer's next turn. */
  leaves?: { name: string; changes?: Change[]; forTurn?: boolean }
  /** Damage that would drop its bearer leaves 1 hit point, and ends it. */
  wards?: boolean
  shape?: { block: string; rule: ShapeRule }
}

/**
 * - `newHitPoints`: the form has its own, and damage beyond them carries over to the true form.
 * - `temporaryHitPoints`: the form's are temporary ones, and it ends with them.
 * - `bodyOnly`: hit points, mind, base saves and features stay.
 */
export type ShapeRule = 'newHitPoints' | 'temporaryHitPoints' | 'bodyOnly'

export type Moment = 'enter' | 'turnStart' | 'turnEnd'

/** It stays, as a zone. The spell's activity is for whoever is in it at those moments, once a turn. */
export interface Lingering {
  on: Moment[]
  /** It is also for those whom it appears around, or moves onto. */
  catches?: boolean
  /** It goes with the caster, this many feet around. */
  radius?: number
  /** The caster chooses whom it spares. Where the map says who is in it, that is the caster's own side. */
  sparesFriends?: boolean
  /** For those who are in it. */
  changes?: Change[]
  /** Its conditions end on leaving it. */
  holdsWithin?: boolean
}

export interface Plan {
  activity: Activity
  /** With no target named, it is for the caster. */
  self?: boolean
  /** Creature types that it works on, or does not. */
  only?: string[]
  except?: string[]
  mostHitDice?: number
  /** Whom else it does nothing to. */
  spares?: (target: Creature, world: World) => boolean
  /** What it does to the undead instead. */
  onUndead?: Activity
  /** Rays, shared out among the targets in turn. */
  rays?: number
  /** The same, but each target takes all of its darts as one hit. */
  darts?: number
  /** While it lasts, the caster can use it again with no slot. */
  again?: boolean
  /** Its roll waits for something that only the GM sees, so casting it makes none. */
  waits?: boolean
  lingers?: Lingering
  riders?: Riders
  cure?: CureAttempt['cure']
  /** Conditions that it ends. */
  ends?: string[]
  /** It reaches the weakest first, while their hit points or Hit Dice fit in this. */
  pool?: { dice: string; of: 'hp' | 'level' }
  /** The caster's own side makes no save. */
  willing?: boolean
  shape?: ShapeRule
  /** How many it summons, by their challenge rating. */
  summons?: (cr: number) => number
  /** What it summons stays when concentration is lost, and turns on the caster. */
  breaksLoose?: boolean
  /** In place of the spell's own, where a higher slot changes them. Null is no end. */
  seconds?: number | null
  concentration?: boolean
}

export interface Entry {
  /** What this edition has in place of the library's spell, for when its own book is not there. */
  header?: Partial<Spell>
  choices?: readonly string[]
  /** The first choice is so usual that it need not be said. */
  usual?: boolean
  plan: (casting: Casting) => Plan
}

/** What the caster's status keeps of a spell that is still going. */
export interface Ongoing {
  /** More may come of it, so it does not end with the last of its conditions. */
  open: boolean
  again?: Use
  area?: Lingering & { use: Use }
}

export const ongoingIn = (status: Status | undefined) => (status?.kept as { ongoing?: Ongoing } | undefined)?.ongoing
export const ridersOf = (status: Status): Riders => (keptWith(status)?.riders as Riders | undefined) ?? {}

/** Players know what they cast. What a foe or an ally casts is the GM's to tell. */
export const isKnownCaster = ({ kind, hidden }: Creature): boolean => kind === 'pc' && !hidden
