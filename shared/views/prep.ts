// What the prep screens show. No zod here, so the window can import it.
import type { EditionId, Id, Json } from '../basics'
import type { Point } from '../map/grid'
import type { Stats } from '../statblock'
import type { TestView } from './gm'
import type { Action, Derived, Panel, Tone } from './panel'

/** Monsters of one kind that arrive together and share initiative. */
export interface EncounterRow {
  id: Id
  /** A bestiary id. */
  block: string
  /** One for each monster. Null is the stat block's average. */
  hp: (number | null)[]
  /** Monsters that are added to the row get rolled hit points too. */
  rolled: boolean
  name: string | null
  alias: string | null
  hidden: boolean
  ally: boolean
  wave: Id
  zone: Id | null
  /** Where each monster stands on the encounter's map. */
  places?: (Point | null)[]
}

export interface Wave {
  id: Id
  name: string
  /** The round in which the GM means it to come. */
  round: number | null
}

export interface EncounterZone {
  id: Id
  name: string
  /** By rule system id. */
  levels: Record<string, string>
  /** The party starts in it. */
  party: boolean
  /** It is the campaign's, which sets its name and levels. These are a copy, for when that zone is removed. */
  borrowed?: boolean
}

export interface Encounter {
  id: Id
  name: string
  notes: string
  lair: boolean
  /** As the GM typed it: "120 gp, silver key". */
  treasure?: string
  /** The party has had it, so no fight offers it again. */
  treasureGiven?: boolean
  rows: EncounterRow[]
  /** The first is there from the start. */
  waves: Wave[]
  zones: EncounterZone[]
  map?: Id
  /** The game session in which it was last put at the table. */
  played?: number
}

export interface Difficulty {
  label: string
  tone: Tone
  /** "1,200 XP × 2 for 4 monsters = 2,400" */
  working: string
  /** Where the encounter lies among the marks: XP, or in 3.5e its Encounter Level. */
  value: number
  marks: { label: string; at: number }[]
  /** What beating it gives the whole party. */
  xp: number
}

export interface EncounterListed {
  id: Id
  name: string
  /** "4 Goblin, Bugbear" */
  monsters: string
  difficulty?: Pick<Difficulty, 'label' | 'tone'>
  played?: number
  atTable: boolean
}

export interface RowView extends EncounterRow {
  monster: {
    name: string
    edition: EditionId
    cr: number | null
    ac: number
    hp: number
    hitDice: string
    inBestiary: boolean
  }
}

export interface EncounterView extends Omit<Encounter, 'rows' | 'waves'> {
  waves: (Wave & { rows: RowView[]; difficulty?: Difficulty })[]
  /** Of all its waves at once. None without foes. */
  difficulty?: Difficulty
  /** Foes with no CR, which the difficulty leaves out. */
  unrated: string[]
  /** The levels that it is rated for. */
  levels: number[]
  /** What it can be filled to, and with: the bestiary's types and tags. */
  fill: { difficulties: string[]; kinds: string[] }
  atTable: boolean
}

/** Something that a rule system can keep with a stat block. */
export interface BlockChoice {
  name: string
  saved: Json
}

export interface CharacterView {
  id: Id
  stats: Stats
  ac: Derived
  speed: Derived
  initiative: TestView
  /** In the order of the view's `passives`. */
  passives: Derived[]
  saves: TestView[]
  levelUp: Action
}

export interface PartyView {
  passives: string[]
  saves: string[]
  characters: CharacterView[]
  /** Experience and treasure. */
  panels: Panel[]
  /** The edition's built-in ones. */
  traits: { id: string; name: string; about: string; growsWithLevel: boolean }[]
}

export const REFERENCE_KINDS = ['rule', 'condition', 'spell', 'monster', 'item'] as const
export type ReferenceKind = (typeof REFERENCE_KINDS)[number]

export interface ReferenceHit {
  id: string
  title: string
  /** "Condition", "Level 3 spell", "CR 2 undead" */
  hint: string
}
