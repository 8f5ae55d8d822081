// A campaign as it is stored: causes only, all plain JSON.
import { HOUR, type Ability, type EditionId, type Id, type Json } from '../../../shared/basics'
import type { Condition, RollTable } from '../../../shared/commands/campaign'
import type { Change } from '../../../shared/effects'
import type { StatBlock, Stats } from '../../../shared/statblock'
import type { Kind, Overridable, RollPolicy } from '../../../shared/views/gm'

/** Names the code that takes over when a roll is answered, an offer taken or a timer runs out. */
export interface Continuation {
  rule: string
  step: string
  data: Json
}

export interface Timer extends Continuation {
  /** Breaks ties: timers set earlier run first. */
  order: number
  /** On the game clock; while it stands still, the seconds that are left. */
  at: number
  still?: true
  /** In a fight a turn ends it, so passing rounds do not. */
  byTurn?: true
}

export interface TurnPoint {
  creature: Id
  edge: 'start' | 'end'
  round: number
}

/** A condition, or a tag with changes of its own. */
export interface Status {
  id: Id
  /** Lower case for a condition. */
  name: string
  /** It is suspended while this rule system is off. */
  rule?: string
  /** What brought it: "Bruised Ribs". */
  source?: string
  changes?: Change[]
  ends?: TurnPoint
  save?: { ability: Ability; dc: number; edge?: 'start' | 'end'; tags?: string[] }
  heldBy?: Id
  /** The creature that brought it, such as the grappler. */
  by?: Id
  /** The spell that it is part of, or that is concentrated on, and the level that it was cast at. */
  spell?: { name: string; level: number }
  escapeDc?: number
  /** A long rest ends both kinds. */
  endsOnRest?: 'short' | 'long'
  /** What the feature that brought it goes on doing. The core does not read it. */
  kept?: Json
  endsOnHealing?: true
  secret?: string
  cause?: number
}

export interface Creature {
  id: Id
  /** An undo or a restored backup gives its id out again, but never this. For what is kept outside the campaign. */
  stamp?: string
  kind: Kind
  name: string
  /** The name without its number. */
  family: string
  /** A disguise: what players call it, without a number. */
  alias: string | null
  /** Its `family` before the GM renamed it, which players go on using. */
  knownAs?: string
  /** What players call it. They number creatures as they meet them, so no number hints at a hidden one. */
  publicName: string
  group?: Id
  stats: Stats
  /** Its key in the campaign's `blocks`. */
  block?: string
  overrides: Partial<Record<Overridable, number>>
  /** Hazards that the GM has marked it immune to. */
  immuneTo: string[]
  hp: number
  /** Hit points that were capped when a rule system was turned off or on. Turning it back returns them. */
  spareHp?: number
  tempHp: number
  exhaustion: number
  deathSaves: { passed: number; failed: number }
  stable: boolean
  /** In 3.5e: stable below 0 hit points, and conscious again. */
  awake?: true
  dead: boolean
  /** A monster that was knocked out in an earlier fight, whose XP has been counted. */
  captive?: true
  hidden: boolean
  /** It stands under a map's fog, and players have not met it. */
  fogged?: true
  absent: boolean
  /** It is in a paused fight. */
  waiting: boolean
  statuses: Record<Id, Status>
  timers: Record<string, Timer>
  zones: Id[]
  /** Its secrets that players have been told. */
  revealed: Record<string, true>
  notes: string
  portrait?: string
  /** Each rule system's own data, by system id. */
  systems: Record<string, unknown>
}

export interface Fight {
  id: Id
  name: string
  /** 0 until it starts. */
  round: number
  /** Everyone at the table, and LAIR if there is one. */
  order: Id[]
  initiative: Record<Id, number>
  active: Id | null
  /** Those whose turn in this round has gone by, earliest first. Moving them in the order gives them no second one. */
  done: Id[]
  /** The turn as players know it: it stays put while something hidden acts. */
  shown: { active: Id | null; round: number }
  /** The furthest round, and the last in which each turn began and ended, so that none happens twice. */
  reached: number
  began: Record<Id, number>
  ended: Record<Id, number>
  /** Who dealt and took how much. */
  tally: Record<Id, { dealt: number; took: number }>
}

/** A fight that is set aside, with what it needs to go on as if it had not been. */
export interface PausedFight extends Fight {
  /** Its name was made up from its monsters, for the list of paused fights. */
  unnamed?: true
  aside?: {
    clock: number
    /** By status. Meanwhile they run by the clock. */
    turnPoints: Record<Id, TurnPoint>
    offers: Offer[]
    rolls: DueRoll[]
  }
}

/** What every open question has: its creature, its card, and the event that led to it. */
interface Question extends Continuation {
  id: Id
  creature: Id
  card: Id
  /** "Medium radiation". The first on a card is its title. */
  why: string
  cause?: number
}

/** Its `dc` is the target's AC. */
export interface AttackRoll {
  kind: 'attack'
  target: Id
  /** The target's segment that it is aimed at. */
  aim?: Id
  dc?: number
  /** As printed, at the attacker's base scores. */
  bonus: number
  ability?: Ability
  /** Besides what the two creatures' effects give. */
  edges: { source: string; edge: 'advantage' | 'disadvantage' }[]
  /** From this natural roll up, it hits whatever the AC. */
  hitsFrom: number
}

export type DueRoll = Question & {
  /** Tags that effects and rules match on: "poison", "radiation", "concentration". */
  tags?: string[]
  ref?: string
  /** Players see no sign of it until this secret of the creature is revealed. */
  secret?: string
  /** Falling unconscious cancels it. */
  needsAwake?: boolean
  readsNatural?: boolean
  /** What it is for, where `why` does not say: "fire damage". */
  note?: string
  /** Rolled in the app whoever it is for. */
  now?: boolean
  /** Totals worth reaching, lowest first. By default, the DC. */
  marks?: { total: number; buys: string }[]
  /** The roller's phone may show its reason, DC, modifier and prices. */
  shared?: true
  /** Rolled, but not yet applied. One that is held `regardless` of its total tells its roller nothing by that. */
  held?: { total: number; natural?: number; regardless?: true }
} & (
    | { kind: 'save' | 'check'; ability: Ability; skill?: string; dc?: number }
    | { kind: 'death' }
    | AttackRoll
    /** With `takesBonus`, the total may be more than the dice give: a player adds what the sheet does not know. */
    | { kind: 'dice'; dice: string; takesBonus?: boolean }
    /** `options` names the result of each total, from the lowest. */
    | { kind: 'table'; dice: string; options?: string[] }
  )

export interface Offer extends Question {
  text: string
  choices: { id: string; label: string }[]
  /** When present, the GM ticks creatures first. These start ticked. */
  picked?: Id[]
  /** Its own creature cannot be ticked. */
  othersOnly?: boolean
  /** It lapses when the turn passes. */
  thisTurn?: boolean
  /** It stays beside an open one that reads the same. */
  stacks?: boolean
  /** The held roll that it decides, and is shown in place of. */
  decides?: Id
  /** It stays open although its creature is dead. */
  afterDeath?: boolean
  /** It is no question, but words of a rule that the GM must apply. */
  manual?: boolean
  /** Its first choice is taken if it is still open as its creature's turn ends. */
  unlessDismissed?: boolean
}

export interface Zone {
  id: Id
  name: string
  /** By rule system id. */
  levels: Record<string, string>
  /** It goes with that creature, and spares it. The radius is in feet. Those in it have its `changes`. */
  aura?: { bearer: Id; radius: number; changes?: Change[]; alliesOnly?: boolean }
  /** It lasts as long as that status of that creature, as a spell's area does. */
  lastsWith?: { creature: Id; status: Id }
}

export interface Skip {
  /** The event that began it, from which the digest is gathered. */
  began: number
  total: number
  left: number
  pace: 'ask' | 'auto'
  exertion: boolean
  rest?: { kind: 'short' | 'long'; creatures: Id[] }
  /** When the next night's sleep ends, if it has nights. */
  wake?: number
  /** Those who lay at 0 hit points during the present long rest, and so gain nothing by it. */
  unrested?: Id[]
  /** It breaks itself off when this much is left. */
  breakAt?: number
  /** Something has happened, and it breaks itself off before the clock moves again. */
  stopping?: true
  /** What it is, if no plain wait or rest: "a journey of 40 miles". */
  label?: string
  brokenOff: boolean
}

/** All that decides which rules apply. */
export interface Setup {
  edition: EditionId
  rolls: RollPolicy
  /** The rule systems that are on. */
  systems: string[]
  /** Switches that the GM has set, as "system/switch". */
  switches: Record<string, boolean>
  tables: Record<string, RollTable>
  conditions: Record<string, Condition>
  /** What the GM has written (tracks, substances, plasmids), by kind and id. */
  homebrew: Record<string, Record<string, unknown>>
}

export interface Campaign {
  name: string
  setup: Setup
  session: number
  /** Seconds since midnight before day 1. */
  clock: number
  /** The last day whose daily resets have run. */
  day: number
  nextId: number
  creatures: Record<Id, Creature>
  /** Copies of the stat blocks in use, so that a campaign is whole by itself. */
  blocks: Record<string, StatBlock>
  fight: Fight
  paused: Record<Id, PausedFight>
  due: Record<Id, DueRoll>
  offers: Record<Id, Offer>
  /** Timers that belong to no creature. */
  timers: Record<string, Timer>
  zones: Record<Id, Zone>
  /** The last is the present one. Those before it were broken off. */
  skips: Skip[]
  /** Each rule system's own data, by system id. Effects may read it, so a change redraws every creature. */
  systems: Record<string, unknown>
  /** Each rule system's data that no creature's numbers or row depend on. */
  records: Record<string, unknown>
  /** The character whose player took the last step, unless the GM did. It is here so that undo brings back the one before. */
  actor?: Id
}

/** A fact, never a sentence. The rule that emitted it words it when it is read. */
export interface GameEvent {
  id: number
  rule: string
  type: string
  at: number
  who?: Id
  /** The other creature, such as the attacker. */
  by?: Id
  data: Json
  /** The hit that led to it. Taking back that hit takes this with it. */
  cause?: number
  card?: Id
  /** The result that it tells of, and the one that it strikes from the story, as a reroll does. */
  result?: Id
  retracts?: Id
  /** Players may learn of it only once this secret of `who` is revealed. */
  secret?: string
  /** `who`, or `by`, was out of the players' sight at the time. */
  unseen?: true
  byUnseen?: true
  /** The character whose player took the step, unless the GM did. */
  actor?: Id
}

export const newFight = (id: Id, order: Id[]): Fight => ({
  id,
  name: '',
  round: 0,
  order,
  initiative: {},
  active: null,
  done: [],
  shown: { active: null, round: 0 },
  reached: 0,
  began: {},
  ended: {},
  tally: {},
})

export const newCampaign = (name: string): Campaign => ({
  name,
  setup: { edition: '2014', rolls: 'characters', systems: [], switches: {}, tables: {}, conditions: {}, homebrew: {} },
  session: 1,
  clock: 8 * HOUR,
  day: 1,
  nextId: 1,
  creatures: {},
  blocks: {},
  fight: newFight('f0', []),
  paused: {},
  due: {},
  offers: {},
  timers: {},
  zones: {},
  skips: [],
  systems: {},
  records: {},
})
