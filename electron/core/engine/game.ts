// What the engine and the rules know of each other. These types refer to one another, so they share a file.
import type { Ability, EditionId, Id, Json } from '../../../shared/basics'
import type { Command } from '../../../shared/commands'
import type { RollTable } from '../../../shared/commands/campaign'
import type { StatBlock } from '../../../shared/statblock'
import type { Action } from '../../../shared/views/panel'
import type { Sheet } from '../creatures/sheetShape'
import type { EditionCondition } from '../editions/conditions'
import type { EditionRules } from '../editions/editionRules'
import type { DiceSource } from '../rolls/dice'
import type { ContributionsOver } from './contributions'
import type { EventKind, EventOptions } from './events'
import type { CampaignHooks, CreatureHooks, RollResult } from './hooks'
import type { Campaign, Creature, DueRoll, GameEvent, Setup } from './state'

export interface Spell {
  name: string
  level: number
  school: string
  castingTime: string
  range: string
  components: string
  duration: string
  concentration: boolean
  ritual: boolean
  classes: string[]
  text: string
  /** 2014 unless given. */
  edition?: EditionId
  /** 3.5e's header lines, as printed: "Reflex half", "Yes", and its Target, Area or Effect under that label. */
  save?: string
  resistance?: string
  aim?: Record<string, string>
  /** The spell that its text says it functions like. */
  like?: string
}

/** A book's rule, condition or magic item. */
export interface BookEntry {
  kind: 'rule' | 'condition' | 'item'
  name: string
  /** "Hazard", "Wand, Rare" */
  label: string
  /** Markdown. */
  text: string
}

export interface BookContents {
  monsters: StatBlock[]
  spells: Spell[]
  entries: BookEntry[]
  /** The full text, where it must come with the book. */
  licence: string
}

/** The SRDs and the GM's own monsters. Each list is the same array until it changes. */
export interface Library {
  block(id: string): StatBlock | undefined
  monsters(): readonly StatBlock[]
  /** Those of the edition's book, or else the built-in ones, which are 2014's. */
  spells(edition?: EditionId): readonly Spell[]
  /** None without the edition's book. */
  entries(edition: EditionId): readonly BookEntry[]
}

/** All that a command may use beyond the state. */
export interface EngineDeps {
  dice: DiceSource
  library: Library
  rulebook: (setup: Setup) => Rulebook
  /** The present game session's events. */
  events: () => readonly GameEvent[]
  /** In a preview, a roll that has no average result, as a table has none, is left open. */
  preview?: boolean
  /** In a forecast, where nothing stops a skip to be put before the GM. */
  unattended?: boolean
  /** The character whose player takes this step, from a phone. */
  actor?: Id
  /** Makes a creature's `stamp`. A campaign that is not kept needs none. */
  newStamp?: () => string
}

/** A campaign to read, with its rules. */
export interface World {
  readonly state: Campaign
  readonly book: Rulebook
}

/** A campaign while a command changes it. */
export interface Game extends World {
  book: Rulebook
  readonly deps: EngineDeps
  readonly events: GameEvent[]
  readonly notices: string[]
  readonly added: Id[]
  /** The creatures that may have changed in this step, each with its sheet as last reconciled. */
  readonly touched: Map<Id, Sheet>
  /** By creature: the hit behind its newest status. What follows from that status is the hit's doing too. */
  readonly causes: Map<Id, number | undefined>
  /** The card that new questions go on. */
  card: Id | undefined
  /** The hit that led to what is happening now. */
  cause: number | undefined
  /** The creature, to change. Get it afresh in each step: that is how its maximum and conditions are followed up. */
  creature(id: Id): Creature
  creatures(ids: readonly Id[]): Creature[]
  sheet(creature: Creature): Sheet
  newNumber(): number
  newId(prefix: string): Id
  /** For dice that are nobody's roll. A rule's own dice are due rolls, so that players can roll them. */
  roll(dice: string): number
  /** Tells the GM of a move that bends a rule or does nothing. */
  notice(sentence: string): void
  emit(rule: string, type: string, who: Creature | null, data: Json, options?: EventOptions): number
  fireCreature<Name extends keyof CreatureHooks>(name: Name, creature: Creature, ...details: CreatureHooks[Name]): void
  fireCampaign<Name extends keyof CampaignHooks>(name: Name, ...details: CampaignHooks[Name]): void
  /** Runs something as part of another card or cause, and then goes back to the present ones. */
  within(frame: { card?: Id; cause?: number }, run: () => void): void
  /** What is asked in here goes on a card of its own. */
  onOwnCard(run: () => void): void
}

export type Contributions = ContributionsOver<World, Game>

export interface Preset {
  id: string
  name: string
  about: string
  edition: EditionId
  systems: string[]
}

/** The rules of one campaign, under one setup. */
export interface Rulebook {
  readonly setup: Setup
  readonly edition: EditionRules
  readonly presets: Preset[]
  readonly rules: RuleDefinition[]
  /** The systems that are on, or lent to one that is. */
  readonly running: RuleDefinition[]
  readonly conditions: Map<string, EditionCondition>
  readonly tables: Map<string, RollTable>
  readonly skills: Record<string, Ability>
  rule(id: string): RuleDefinition | undefined
  isOn(id: string): boolean
  /** Whether the system's effects, timers and rolls run for this creature, or for the campaign. */
  applies(id: string, creature: Creature | null): boolean
  /** Each running system's contribution of this name. */
  contributions<Name extends keyof Contributions>(name: Name): [RuleDefinition, Contributions[Name]][]
  /** The contributions of this name, of the systems that run for the creature. */
  contributionsFor<Name extends keyof Contributions>(name: Name, creature: Creature | null): Contributions[Name][]
  hooks<Hook>(name: string): [RuleDefinition, Hook][]
}

/** All that a `Rule` has declared to the engine. */
export interface RuleDefinition {
  readonly id: string
  readonly info: RuleInfo
  readonly commands: Map<string, (game: Game, command: Command) => void>
  readonly events: Map<string, EventKind>
  readonly rollSteps: Map<string, RollStep>
  readonly offerSteps: Map<string, OfferStep>
  readonly timerSteps: Map<string, TimerStep>
  readonly hooks: Map<string, unknown[]>
  readonly switches: { id: string; label: string; isOn: (world: World) => boolean; edition?: EditionId }[]
  readonly contributions: Partial<Contributions>[]
}

export interface RuleInfo {
  id: string
  name: string
  about: string
  /** Part of the app, with no on and off. */
  always?: boolean
  /** Of the systems that share a slot, one is on at most: "radiation model". */
  slot?: string
  /** While this system is off and that one is on, it still runs for the creatures that `when` picks. */
  lentTo?: { system: string; when: (creature: Creature) => boolean }
}

export interface RollStep<Data = Json> {
  run: (game: Game, creature: Creature, result: RollResult, data: Data, roll: DueRoll) => void
  /** What a preview calls it, in place of its reason: "injury roll". */
  foretold?: string
  /** It tells of its own result, in place of the usual line. */
  quiet?: boolean
  /** A line under it on its card, which can change while it waits. */
  note?: (creature: Creature, data: Data, world: World) => string | undefined
  /** Meanwhile the app does not roll it unasked. */
  waits?: (creature: Creature, data: Data, world: World, roll: DueRoll) => boolean
  /** The roll vanishes once this is false. */
  stands?: (creature: Creature, data: Data, world: World) => boolean
  /** For a DC that can change while the roll waits, as when an earlier roll is answered. */
  dc?: (creature: Creature, data: Data, world: World) => number | undefined
  /** This natural roll fails it, whatever the total. */
  botches?: (natural: number, data: Data, world: World) => boolean
  /** Failing could bring 0 hit points, death, a mutation, a permanent loss or a worse wound, so a skip pauses. */
  grave?: (creature: Creature, data: Data, world: World, result: RollResult) => boolean
  waived?: (game: Game, creature: Creature, data: Data) => void
}

export interface OfferStep<Data = Json> {
  /** It is what the rule calls for, so a forecast takes its first choice. */
  expected?: boolean
  run: (game: Game, creature: Creature, answer: { choice: string; picked: Id[] }, data: Data) => void
  /** Words it afresh whenever it is shown, so that it has today's names, and gives buttons beside its choices. */
  describe?: (
    creature: Creature,
    data: Data,
    world: World,
    offer: Id,
  ) => { title: string; text: string; actions: Action[] }
  stands?: (creature: Creature, data: Data, world: World) => boolean
}

export interface TimerStep<Data = Json, Owner = Creature | null> {
  /** At one instant, expiries run before saves. */
  phase: 'expiry' | 'save'
  /** For "Coming": "radiation save". Without it the timer is not listed. */
  label?: (data: Data, owner: Owner, world: World) => string | undefined
  run: (game: Game, owner: Owner, data: Data) => void
}
