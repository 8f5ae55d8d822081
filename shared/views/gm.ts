// Everything that the GM window shows in play. Each top-level key is sent only when it changes.
import type { Ability, EditionId, Id } from '../basics'
import type { Command } from '../commands'
import type { Stats } from '../statblock'
import type { Action, Badge, Derived, Option, Panel, Segment, Tone } from './panel'
import type { MapViews } from './map'
import type { Standing } from './looks'
import type { ScheduleView } from './schedule'
import type { StatBlockView } from './statblock'

export type { Standing }
export type Kind = 'pc' | 'ally' | 'monster'
export type RollPolicy = 'characters' | 'ask' | 'auto'

/** Monsters are one side, and characters with their allies the other. */
export const areFoes = (a: { kind: Kind }, b: { kind: Kind }): boolean =>
  (a.kind === 'monster') !== (b.kind === 'monster')

/** A monster that is out of the fight is "defeated", whether or not it is dead. */
export const isOut = ({ standing }: { standing: Standing }): boolean => standing === 'defeated' || standing === 'dead'
export const isInPlay = (row: Row): boolean => !row.absent && !isOut(row)

export interface Row {
  id: Id
  name: string
  publicName: string
  kind: Kind
  /** Creatures that were added together. Neighbours with one group and initiative fold into one row. */
  group?: Id
  /** The name without its number. */
  family: string
  hidden: boolean
  /** Under a map's fog, and not met yet: to players, the same as hidden. */
  fogged?: true
  absent: boolean
  standing: Standing
  hp: number
  maxHp: number
  /** What lethal cuts have taken off the maximum: the hatched part of the bar. */
  cut: number
  tempHp: number
  ac: number
  segments?: Segment[]
  badges: Badge[]
  portrait?: string
}

/** A number that the GM can override, with the `creature.override` command. */
export type Overridable = Ability | 'maxHp' | 'ac' | 'speed'

export interface TestView extends Derived {
  label: string
  edge?: 'advantage' | 'disadvantage'
  /** Why there is advantage or disadvantage, or why it fails outright. */
  reasons: string[]
  autoFail: boolean
  /** Rolled with the d20, and added to it. */
  dice?: { source: string; dice: string }[]
}

/** The creature in the middle of the screen. */
export interface Focus {
  id: Id
  /** "CR 10 · Huge monstrosity", "Level 5" */
  subtitle: string
  stats: Stats
  /** The name that the GM gave it for players, if any. */
  alias: string | null
  notes: string
  numbers: (Derived & { label: string; key?: Overridable; isBonus?: boolean })[]
  scores: Record<Ability, Derived>
  saves: (TestView & { ability: Ability })[]
  checks: Record<Ability, TestView>
  skills: (TestView & { skill: string })[]
  /** "Resists fire", "Damage reduction 10/magical" */
  defenses: string[]
  /** Hazards, such as radiation, that the GM has made it immune to. */
  immuneTo: string[]
  exhaustion: number
  deathSaves?: { passed: number; failed: number }
  /** What to keep in mind on its turn. */
  reminders: { source: string; text: string; ref?: string }[]
  /** Buttons for its turn: Dash, Stabilize. */
  actions: Action[]
  panels: Panel[]
  /** What players have not been told of it, for the `secret.reveal` command. */
  secrets: { secret: string; label: string }[]
}

export interface DueRollView {
  id: Id
  creature: Id
  name: string
  /** "Con save", "4d6" */
  what: string
  why: string
  kind: 'save' | 'check' | 'attack' | 'death' | 'dice' | 'table'
  dc?: number
  /** For a roll that has several outcomes in place of a DC: "7+: a minor injury · 13+: no injury". */
  scale?: string
  /** "fire damage", "2 more attacks after it" */
  note?: string
  /** Whom an attack is at. Its `dc` is that creature's AC. */
  target?: Id
  /** The part of it that is aimed at. */
  aim?: Id
  test?: TestView
  /** The range of a roll that is not a d20 test. */
  range?: { min: number; max: number }
  /** A table's results, to pick from. */
  options?: Option[]
  /** Whether a rule reads the natural die. */
  readsNatural: boolean
  /** It failed and is held open: this is its total. Answer again, with `final`, to settle it. */
  held?: { total: number; natural?: number; regardless?: true }
  /** Whether the roller's phone shows its reason and DC. Undefined for a roll that no phone shows. */
  shared?: boolean
  /** What can be added to the total: "hero points", who has how many, and what each price buys. */
  boost?: { name: string; payers: Payer[]; prices: Price[] }
  ref?: string
}

export interface Price {
  from: Id
  cost: number
  buys: string
}

/** What a total would come to, while it is being typed. */
export interface Verdict {
  text: string
  prices: Price[]
}

export interface Payer {
  id: Id
  name: string
  has: number
}

/** A question for the GM that needs no dice. */
export interface OfferView {
  /** It is no question, but words of a rule that the GM must apply. */
  manual?: boolean
  id: Id
  creature: Id
  name: string
  text: string
  choices: { id: string; label: string }[]
  /** When present, the GM ticks creatures first. These start ticked. */
  picked?: Id[]
  /** Its own creature cannot be ticked. */
  othersOnly?: boolean
  /** Beside its choices. An offer that has them says whose it is in its card's title. */
  actions?: Action[]
}

/** One cause, with all that it asks for. */
export interface Card {
  id: Id
  title: string
  /** What has happened on this card so far. */
  story: string[]
  rolls: DueRollView[]
  offers: OfferView[]
}

export interface LogLine {
  id: number
  at: number
  text: string
  tone?: Tone
  /** A new round, fight or game session. */
  heading?: boolean
  /** A roll of the dice roller. */
  dice?: boolean
  /** The character whose player did it, from a phone. */
  actor?: string
  who?: Id
  ref?: string
  takeBack?: Command
}

interface SystemView {
  id: string
  name: string
  about: string
  on: boolean
  ref?: string
  switches: SwitchView[]
}

export interface SwitchView {
  id: string
  label: string
  on: boolean
}

export interface SetupView {
  name: string
  edition: EditionId
  rolls: RollPolicy
  systems: SystemView[]
  /** Switches that belong to no rule system. */
  switches: SwitchView[]
  presets: { id: string; name: string; about: string }[]
  conditions: { name: string; ref: string }[]
  skills: Record<string, Ability>
  /** The name of the points that can be added to a roll, where a system has them. */
  boost?: string
  damageTypes: { type: string; label: string; hint?: string }[]
  /** What a creature can be immune to, besides damage and conditions, under the systems that are on. */
  immunities: string[]
  /** What a zone can hold, for each system that has zones. */
  hazards: { system: string; name: string; levels: Option[] }[]
}

export interface ZoneView {
  id: Id
  name: string
  levels: Record<string, string>
  /** "Heavy radiation" */
  hazard: string
  creatures: Id[]
}

export interface Digest {
  /** The id of the event that ended the skip. */
  id: number
  seconds: number
  creatures: { id: Id; name: string; lines: string[] }[]
}

export interface GmView extends MapViews {
  setup: SetupView
  session: number
  clock: number
  /** Round 0 is out of a fight. `active` and `next` are creature ids or LAIR. */
  turn: { name: string; round: number; active: Id | null; next: Id | null }
  /** Everyone at the table, the lair and the defeated included. */
  order: { id: Id; initiative: number | null }[]
  /** Creatures that fled or were set aside. They have rows too. */
  offstage: Id[]
  paused: { id: Id; name: string; round: number; monsters: number }[]
  focus: Focus | null
  /** The focus's stat block. */
  block: StatBlockView | null
  cards: Card[]
  coming: { at: number; inRounds?: boolean; creature?: Id; text: string }[]
  schedule: ScheduleView
  /** The rule systems' campaign-wide panels. Those with a `status` show it in the top bar. */
  boards: Panel[]
  remedies: { label: string; actions: Action[] }[]
  zones: ZoneView[]
  /** A skip that has not reached its end: it waits for a roll, or the GM broke it off. */
  skip: { label: string; left: number; brokenOff: boolean } | null
  digest: Digest | null
  /** `actor` names the character whose player took the last step, from a phone. */
  history: { canUndo: boolean; canRedo: boolean; actor?: string }
}

/** What changed. After `reset` the window holds only what this update has. */
export interface GmUpdate {
  reset: boolean
  /** The campaign has changed, and not only what is shown of it. */
  stepped: boolean
  view: Partial<GmView>
  rows: Row[]
  goneRows: Id[]
  /** The newest lines, oldest first: `lines` follow the present ones, or replace them all. */
  log?: { replace: boolean; lines: LogLine[] }
}

/** What a command did, or in a preview would do. */
export interface Outcome {
  /** How each attack roll came out: "Claw hit Jim for 7". */
  attacks?: string[]
  lines: string[]
  /** Rules that the move bends, and things that had no effect. */
  notices: string[]
  /** Creatures that the command added. */
  added: Id[]
  /** For each creature hit or healed: "14, resistant → 7; Injury roll". */
  targets: { id: Id; text: string }[]
}

export interface Completion {
  /** The whole line after taking this completion. */
  line: string
  label: string
  hint?: string
}

export interface VerbHelp {
  usage: string
  help: string
}
