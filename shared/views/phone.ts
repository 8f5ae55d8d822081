// All that one character's phone is ever sent: the players' view, and that character as its player knows it.
import type { IconName, Tone } from './looks'
import type { Handout, PlayerCreature, PlayerUpdate, PlayerView, Scene } from './player'

/** A condition, an injury, a drink's effect. */
export interface PhoneCondition {
  label: string
  icon?: IconName
  tone?: Tone
  /** What it does, in plain text. */
  text?: string
  /** "2 rounds", "3 days". Left out where the player would not know. */
  left?: string
}

/** Drink, strain. */
export interface PhoneGauge {
  label: string
  value: number
  max: number
  text?: string
  tone?: Tone
}

/** Spell slots, Hit Dice, uses of a trait. */
export interface PhoneCounter {
  id: string
  label: string
  left: number
  max: number
}

export interface PhoneCharacter extends Pick<PlayerCreature, 'name' | 'standing' | 'boost' | 'deathSaves'> {
  /** Its card among the table's creatures, while it has one. */
  card?: string
  hp: number
  maxHp: number
  tempHp: number
  conditions: PhoneCondition[]
  gauges: PhoneGauge[]
  counters: PhoneCounter[]
}

export interface PhoneRoll {
  /** Good for one answer to this roll. A roll that is held, or comes back after an undo, has a new one. */
  ticket: string
  /** "Con save", "4d6", "Initiative" */
  what: string
  /** What the total can be, where the dice say. */
  range?: { min: number; max: number }
  /** The player types the die alone, as for a death save. */
  dieAlone?: true
  /** A natural 20 or 1 matters, so the player can say that it was one. */
  readsNatural?: true
  /** The character's points (`boost`) can be added. */
  takesPoints?: true
  /** The total so far. It can no longer be typed or rolled: only kept, with points or without. */
  held?: number
  /** The rest is there only once the GM has shared the roll. */
  why?: string
  dc?: number
  /** "+5, with advantage" */
  modifier?: string
  /** What points would buy, for a held roll. */
  prices?: { points: number; buys: string }[]
}

/** Something that a house rule lets the player ask for, with `ask.option`. */
export interface PhoneOption {
  id: string
  /** The heading that it goes under: "Plasmids", "Drinks". */
  group: string
  name: string
  text?: string
  takesTargets?: true
}

export interface PhoneSpell {
  name: string
  /** 0 is a cantrip. */
  level: number
  /** It is cast as one of these, such as a damage type. */
  choices?: readonly string[]
}

export interface PhoneRequest {
  /** Counts this character's requests alone. */
  number: number
  /** "8 fire damage to Goblin 2" */
  text: string
  status: 'waiting' | 'accepted' | 'changed' | 'dismissed'
}

export interface PhoneNote {
  /** Counts this character's notes alone. */
  number: number
  /** Plain text. */
  text: string
}

/** Each part is sent whole when it changes. */
export interface PhoneParts {
  /** Null when the character is not in the open campaign. */
  character: PhoneCharacter | null
  /** The GM has blacked out or held the players' screens. The parts stay as they were, with no rolls, and nothing can be asked. */
  paused: boolean
  turn: 'now' | 'next' | null
  rolls: PhoneRoll[]
  options: PhoneOption[]
  /** Up to a few hundred, by level and name. */
  spells: PhoneSpell[]
  /** Oldest first: all that wait, and the last few that were answered. */
  requests: PhoneRequest[]
  /** Oldest first. */
  notes: PhoneNote[]
  /** Those that the GM has shown, as far as their pages were turned. */
  handouts: Handout[]
  /** Once the GM has shown it in this game session. */
  recap: Extract<Scene, { name: 'recap' }> | null
}

export interface PhoneView extends PhoneParts {
  /** Just what the players' window shows. */
  table: PlayerView
}

/** Only what changed. */
export interface PhoneUpdate extends Partial<PhoneParts> {
  table?: PlayerUpdate
}

export const NO_PARTS: PhoneParts = {
  character: null,
  paused: false,
  turn: null,
  rolls: [],
  options: [],
  spells: [],
  requests: [],
  notes: [],
  handouts: [],
  recap: null,
}
