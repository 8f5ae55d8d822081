import type { Ability, DamageType, EditionId } from '../basics'
import type { Feature } from '../statblock'

export interface DamageRoll {
  dice: string
  damageType?: DamageType
}

interface LiveAttack {
  kind: 'attack'
  bonus: number
  ranged: boolean
  /** It can be made in melee or at range. */
  eitherRange?: boolean
  touch?: boolean
  weapon: boolean
  damage: DamageRoll[]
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
}

export type Live =
  | LiveAttack
  | LiveSave
  | LiveDamage
  /** An escape may use Acrobatics instead. */
  | { kind: 'check'; ability: Ability; skill?: string; dc: number; escape?: boolean }
  /** The creature's own save or check. */
  | { kind: 'test'; roll: 'save' | 'check'; ability: Ability; skill?: string; bonus: number }
  | { kind: 'dice'; dice: string }
  | { kind: 'link'; ref: string }
  | {
      kind: 'spell'
      name: string
      ref?: string
      concentration: boolean
      counter?: string
      effect?: LiveAttack | LiveSave | LiveDamage
    }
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

export interface FeatureView {
  link: string
  name: string
  spans: Span[]
  /** What using it spends. */
  spends: { counter: CounterView; cost: number }[]
  /** Why it is struck out. */
  struck?: string
}

export interface StatBlockView {
  name: string
  edition: EditionId
  /** "Small humanoid (goblinoid), neutral evil" */
  subtitle: string
  portrait?: string
  magicWeapons: boolean
  /** Armor Class, Hit Points, Speed. */
  top: { label: string; spans: Span[] }[]
  abilities: { ability: Ability; score: number | null; modifier: number }[]
  /** Saves, skills, senses, challenge. `onSheet` marks those that a creature at the table shows above its block. */
  details: { label: string; spans: Span[]; onSheet?: boolean }[]
  sections: { section: Feature['section']; title: string; counter?: CounterView; features: FeatureView[] }[]
  notes: string
  source: string
}
