import type { Area } from '../activity'
import type { Ability, DamageType, EditionId } from '../basics'
import type { Feature } from '../statblock'

export interface DamageRoll {
  dice: string
  damageType?: DamageType
}

/** A caster's spell save DC has no ability of its own. */
interface LiveSave {
  kind: 'save'
  ability?: Ability
  dc: number
  damage: DamageRoll[]
  half: boolean
  /** What it is against: "magic", "frightened". */
  tags?: string[]
}

export interface LiveDamage {
  kind: 'damage'
  damage: DamageRoll[]
  weapon: boolean
  qualities?: string[]
}

export type Live =
  /** One of the feature's activities. `dice` is what the bestiary rolls in its place. */
  | { kind: 'use'; activity: number; dice: string }
  | LiveSave
  | LiveDamage
  /** An escape may use Acrobatics instead. */
  | { kind: 'check'; ability: Ability; skill?: string; dc: number; escape?: boolean }
  /** The creature's own save or check. */
  | { kind: 'test'; roll: 'save' | 'check'; ability: Ability; skill?: string; bonus: number }
  | { kind: 'dice'; dice: string }
  | { kind: 'link'; ref: string }
  /** `line` is that of its feature's text, from 0. */
  | { kind: 'spell'; name: string; ref?: string; line: number }
  | { kind: 'counter'; counter: CounterView }

/** A run of text. With `live` it can be clicked. */
export interface Span {
  text: string
  live?: Live
}

/** Uses per day, spell slots, a recharge, legendary actions or the reaction. */
export interface CounterView {
  id: string
  label: string
  left: number
  max: number
}

/** An activity, as the form that uses it needs it. */
export interface ChoiceView {
  link: { feature: string; index?: number; activity: number; iterative?: number }
  name: string
  /** Whom it takes: nobody, one creature, or all in an area. */
  aims: 'nobody' | 'one' | 'area'
  area?: Area
  isAttack: boolean
  /** Whom it can be used on, in the text's words. */
  targets?: string
  mayThrow: boolean
  mayUseTwoHands: boolean
  /** What only the GM can tell. */
  asks: string[]
  damageTypes: DamageType[]
}

/** One way to use a feature: a multiattack, or with `activity` that one alone. Each slot is used once. */
export interface WayView {
  label: string
  activity?: number
  slots: { choices: ChoiceView[]; optional?: boolean }[]
}

export interface FeatureView {
  link: string
  index: number
  name: string
  spans: Span[]
  /** Its own uses, or its recharge. */
  counter?: CounterView
  /** Using it costs something, even if the app cannot carry it out. */
  costs: boolean
  /** None in the bestiary. */
  ways: WayView[]
  /** Why it is struck out. */
  struck?: string
}

export interface StatBlockView {
  name: string
  edition: EditionId
  /** "Small humanoid (goblinoid), neutral evil" */
  subtitle: string
  portrait?: string
  /** It has the trait, and an ally. */
  packTactics?: boolean
  /** Armor Class, Hit Points, Speed. */
  top: { label: string; spans: Span[] }[]
  abilities: { ability: Ability; score: number | null; modifier: number }[]
  /** Saves, skills, senses, challenge. `onSheet` marks those that a creature at the table shows above its block. */
  details: { label: string; spans: Span[]; onSheet?: boolean }[]
  sections: { section: Feature['section']; title: string; counter?: CounterView; features: FeatureView[] }[]
  notes: string
  source: string
}
