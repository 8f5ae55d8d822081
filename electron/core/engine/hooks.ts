// The moments at which a rule system can react, or alter what the core is about to do.
import type { Ability, DamageType, Id } from '../../../shared/basics'
import type { StatBlock } from '../../../shared/statblock'
import type { Segment } from '../../../shared/views/panel'
import type { Dice } from '../rolls/dice'
import type { Sheet } from '../creatures/sheetShape'
import type { DueRoll, GameEvent, Status, Zone } from './state'

export type BodyPartState = Omit<Segment, 'name'>

export interface Hit {
  /** After any critical hit. */
  parts: { amount: number; type?: DamageType; terms?: number[]; nonlethal?: boolean }[]
  attacker?: Id
  critical?: boolean
  /** A weapon attack or an unarmed strike. Only these meet damage reduction. */
  weapon?: boolean
  /** Where it is known that an attack was, or was not, made in melee. */
  melee?: boolean
  saved?: boolean
  /** The save that it allowed for half damage. */
  halvedBy?: Ability
  /** It is part of the hit that caused it, as a bite's poison is, and is taken back with that. */
  rider?: boolean
  /** What an attack needs to land again. The core does not read it. */
  landed?: unknown
  /** A segment's id. */
  aim?: Id
  qualities?: string[]
  /** For the GM's log: "Fireball", "Heavy radiation". */
  source?: string
  /** The rule system that dealt it. */
  rule?: string
  /** The event that tells of points spent on its damage. */
  paid?: number
}

/** A hit, once it has landed. */
export interface Struck {
  /** It would have dropped, but was left 1 hit point. */
  spared?: boolean
  hit: Hit
  /** Its event: the cause of all that follows from it. */
  event: number
  /** After defenses, with what temporary hit points absorbed. */
  taken: number
  /** Besides `taken`. */
  nonlethal?: number
  /** The types that got through. */
  types: DamageType[]
  /** The maximum from before the hit. */
  maxHp: number
  /** It fell from above 0 to 0 or less. */
  dropped: boolean
}

export interface HpChange {
  by: number
  /** "set" is a correction, a rest or a change of the maximum. */
  reason: 'damage' | 'healing' | 'takeBack' | 'set'
  /** Hit points that a rule put behind those it had, as when it falls out of a changed shape. */
  reserve?: number
  aim?: Id
}

export interface RollResult {
  /** With any boost. */
  total: number
  /** Known only if the app rolled, or the GM marked it. */
  natural?: number
  /** True for a roll with no DC. */
  passed: boolean
  boost: number
  /** The GM or a condition decided it, so `total` is nominal. */
  ruled?: boolean
}

/** A hazard that a feature's text names, in lower case. The rule that knows it sets `handled`. */
export interface Exposure {
  hazard: string
  level?: string
  handled: boolean
}

export interface Rest {
  kind: 'short' | 'long'
  keepsExhaustion: boolean
}

/** One thing that a cure could end. */
export interface Curable {
  id: Id
  label: string
  /** The cure does this besides, so it is no choice. */
  always?: boolean
  end: () => void
}

export interface CureAttempt {
  cure: 'lesser' | 'greater' | 'disease'
  curables: Curable[]
  /** For the GM, if it ends nothing. */
  tooWeak: string[]
}

/** Each gets the game, then a creature that it may change, then these. */
export interface CreatureHooks {
  added: [block: StatBlock | undefined]
  removing: []
  /** Its base numbers or its side were edited. */
  edited: []
  /** Its side is about to change. */
  changingSide: []
  rolledInitiative: []
  /** Once a round, however often the GM steps back and forth. */
  turnStart: []
  turnEnd: []
  /** May lessen `by`. */
  hpChanging: [change: HpChange]
  hpChanged: [change: HpChange]
  /** Its parts are to be as near to these as its hit points allow. */
  partsSet: [parts: BodyPartState[]]
  /** A hit is about to land. Setting `ignored` makes it none, and `leavesOne` keeps it from taking the last hit point. */
  striking: [hit: Hit, fate: { ignored: boolean; leavesOne?: boolean }]
  /** Its hit points have just fallen, and nothing has followed from that yet. */
  wounded: [struck: Struck]
  /** It took damage. It may be dead. */
  struck: [struck: Struck]
  /** The same hit again, for saves that come after the injury and concentration. */
  reeling: [struck: Struck]
  /** `caused` is all that followed from the hit, for rules to reverse their part. */
  takenBack: [hit: { event: number; taken: number; rule?: string; caused: GameEvent[] }]
  sheetChanged: [before: Sheet, after: Sheet]
  died: []
  revived: []
  statusEnded: [status: Status]
  /** It has failed a save that would have ended the status. */
  failedAgain: [status: Status]
  /** The GM has spent some of one of its counters. */
  counterSpent: [counter: string]
  exposed: [exposure: Exposure]
  /** May alter the roll's marks and tags. */
  asking: [roll: DueRoll]
  /** A save has failed, and the GM is at hand. Setting `held` keeps it open. */
  failing: [roll: DueRoll, failure: { held: boolean }]
  /** After the roll's own step has run. */
  rolled: [roll: DueRoll, result: RollResult]
  /** May set `keepsExhaustion`. */
  resting: [rest: Rest]
  rested: [rest: Rest]
  /** A rule lists what the cure could end, or says why it is too weak. */
  cured: [attempt: CureAttempt]
  does: [deed: 'dash' | 'move' | 'reaction' | 'cast']
  /** It has made an attack roll, whether or not that hit. */
  attacked: []
  /** An attack roll is about to be made against it. */
  targeted: []
  /** Without `walkedIn`, the zone's levels changed around it. If `overtaken`, the zone came to it. */
  zoneEntered: [zone: Zone, walkedIn?: boolean, overtaken?: boolean]
  zoneLeft: [zone: Zone]
}

/** Each gets the game, then these. */
export interface CampaignHooks {
  /** Sent only to the system that was turned on. */
  turnedOn: []
  /** The last player has given the initiative that the fight waited for. */
  initiativeIn: []
  /** A command has run, and what follows from it is not yet settled. */
  commandRan: []
  /** A due roll or an offer has been dropped unanswered, since its cause is gone. */
  lapsed: [question: { data: unknown }]
  /** These are about to leave the table, or their fight to end or pause. */
  leavingScene: [ids: readonly Id[]]
  /** A saved encounter has put these at the table: its row's monsters from the `first` on. */
  encounterArrived: [arrival: { encounter: Id; row: Id; first: number; creatures: Id[] }]
  fightStarted: []
  fightEnded: []
  /** After `active` has begun its turn. `last` had the turn before. */
  turnPassed: [last: Id | null]
  /** The clock has just moved this far, never across midnight or past a timer. */
  elapsed: [time: { seconds: number; restful: boolean }]
  midnight: []
  sessionEnding: []
  /** May set `terms`, which add up to the critical hit's damage. `roll` rolls the dice once, without modifiers, or gives what real dice showed. */
  critical: [critical: { dice: Dice; roll: () => number; terms?: number[] }]
}
