// What a rule system gives to the core and the views, which ask for it by name and know no system.
import type { Ability, DamageType, Id, Json } from '../../../shared/basics'
import type { Counter } from '../../../shared/character'
import type { Calendar } from '../../../shared/calendar'
import type { Command } from '../../../shared/commands'
import type { Condition, RollTable } from '../../../shared/commands/campaign'
import type { Effect } from '../../../shared/effects'
import type { Secret } from '../../../shared/requests/display'
import type { LastQuestion } from '../../../shared/requests/summaries'
import type { StatBlock } from '../../../shared/statblock'
import type { Action, Badge, Option, Panel, ReferenceEntry, Segment } from '../../../shared/views/panel'
import type { PhoneGauge, PhoneOption } from '../../../shared/views/phone'
import type { Scene, SceneChoice } from '../../../shared/views/player'
import type { BlockChoice } from '../../../shared/views/prep'
import type { Section } from '../../../shared/views/summary'
import type { Creature } from './state'

/** Points that a creature can add to anyone's total, after the die is seen. */
interface Boost<Game> {
  name: string
  has: (creature: Creature) => number
  /** Returns the event that tells of it. */
  spend: (game: Game, creature: Creature, points: number, on: string, turned: boolean) => number
}

/** Something that a player can ask for from a phone. */
export interface Askable extends PhoneOption {
  /** Before its name: "Use". */
  verb: string
  /** Players are not offered it, but the GM can change a request to it. */
  secret?: boolean
  /** For the GM's card: the rule that it would break. */
  warning?: string
  command: (targets: Id[]) => Command
}

/** The tables from which a setting's people are rolled. */
export type People = Record<'roles' | 'firstNames' | 'lastNames' | 'manners' | 'wants', string[]>

/**
 * Effects, badges and segments are cached: they may read the creature, the setup and `systems`, but not the clock.
 * A world holds its contributions, so `game.ts` fills in the two types, as `Contributions`.
 */
export interface ContributionsOver<World, Game> {
  effects: (creature: Creature, world: World) => Effect[]
  badges: (creature: Creature, world: World) => Badge[]
  /** Beside those that its stat block prints. */
  counters: (creature: Creature, world: World) => Counter[]
  segments: (creature: Creature, world: World) => Segment[] | undefined
  panel: (creature: Creature, world: World) => Panel | undefined
  /** Buttons beside the creature's numbers, such as Dash. */
  actions: (creature: Creature, world: World) => Action[]
  /** What players have not been told of the creature. */
  secrets: (creature: Creature, world: World) => { secret: string; label: string }[]
  /** For a character's own phone, so only what its player knows. */
  phoneGauges: (creature: Creature, world: World) => PhoneGauge[]
  phoneOptions: (creature: Creature, world: World) => Askable[]
  /** Ready-made healing, offered beside Heal. The window adds `creatures` to each command. */
  remedies: (world: World) => { label: string; actions: Action[] }
  /** What it uses up, once the party's list has an item of that name. */
  supplies: (world: World) => { id: string; name: string }[]
  /** The campaign-wide panel. */
  board: (world: World) => Panel | undefined
  /** Fields for a script's `show`, asked for even while the system is off. */
  facts: (creature: Creature | undefined, world: World) => Record<string, Json | undefined>
  /** What a bestiary entry keeps of the creature, handed back to the `added` hook in its block's `systems`. */
  forBlock: (creature: Creature) => Json | undefined
  /** What the stat block editor offers to add to that. */
  blockChoices: () => BlockChoice[]
  /** The lowest natural roll on which its attacks are critical hits. */
  criticalFrom: (creature: Creature) => number
  /** A monster that 0 hit points do not defeat, such as a troll. It lies unconscious, and keeps its turns. */
  survivesAtZero: (creature: Creature, world: World) => boolean
  /** Where only these types deal it lethal damage, as with 3.5e's regeneration. */
  lethalTypes: (creature: Creature, world: World) => DamageType[] | undefined
  /** Damage that is counted apart from hit points, and that knocks out once it is more than they are. */
  nonlethal: (creature: Creature, world: World) => number
  /** Scenes of its own that players may be shown now. */
  scenes: (world: World) => Extract<Scene, { name: SceneChoice }>[]
  /** What players have not been told of the campaign. */
  campaignSecrets: (world: World) => Secret[]
  /** What the GM is asked as a game session ends. */
  lastQuestion: (world: World) => LastQuestion | undefined
  /** Its own sections of a game session's summary. `more` says that later chapters follow. */
  summary: (world: World, chapter: { session: number; gm: boolean; more: boolean }) => Section[]
  boost: Boost<Game>
  /** `alone` names a level where the rule's name is not beside it. */
  zoneLevels: (Option & { alone?: string; word?: string })[]
  /** What `immune` can name, besides damage types and conditions. */
  hazards: string[]
  /** What a Geiger counter reads at each zone level, from 1 to 3. Levels share a reading, so that it tells no DC. */
  geiger: Record<string, number>
  conditions: Condition[]
  tables: RollTable[]
  /** In the bestiary while the system is on. */
  monsters: readonly StatBlock[]
  /** The year and era, until the GM sets them. */
  calendar: Calendar
  people: People
  reference: ReferenceEntry[]
  /** Null takes a skill away. */
  skills: Record<string, Ability | null>
  damageHints: Record<string, string>
}
