// What differs between editions, as far as the windows need it too. `electron/core/editions/` adds how each plays.
import {
  ABILITIES,
  ALL_QUALITIES,
  DAMAGE_TYPE_ALIASES,
  QUALITIES,
  SAVE_NAMES_35,
  SIZES,
  SKILLS,
  type Ability,
  type DamageType,
  type EditionId,
  type Size,
} from './basics'

export interface Edition {
  id: EditionId
  saves: readonly Ability[]
  /** For saves that are not named after their ability. */
  saveNames: Partial<Record<Ability, string>>
  skills: Record<string, Ability>
  sizes: readonly Size[]
  qualities: string[]
  /** Its own words for damage types. */
  damageAliases: Record<string, DamageType>
  /** From none upward. */
  exhaustionLevels: string[]
  /** Lines that its stat blocks often print. */
  detailLabels: string[]
  /** Those that say nothing about a fight, and are left out at the table. */
  loreLabels: string[]
  labels: Record<'saves' | 'tags' | 'passive' | 'trainedBonus' | 'shortRest' | 'longRest' | 'greaterCure', string>
  /** What one short or long rest is called in a sentence. */
  restNouns: Record<'short' | 'long', string>
  hasProficiency: boolean
  hasAdvantage: boolean
  /** And flat-footed AC. */
  hasTouchAc: boolean
  hasDamageReduction: boolean
  /** Bonus, legendary and other actions beside the plain ones. */
  hasActionKinds: boolean
  /** As undead have no Constitution. */
  hasNonabilities: boolean
  hasDiseaseCure: boolean
  /** Takes off a number of points, where it would otherwise halve. */
  resistanceSubtracts: boolean
  /** Otherwise a CR is worth fixed XP, and difficulty is measured in it. */
  xpDependsOnLevel: boolean
  /** On a grid, every second diagonal counts double. */
  diagonalsAlternate: boolean
  /** How far a cone reaches to each side, for each foot ahead. */
  coneSpread: number
  /** What a usual day's travel covers. In 5e that is not the hourly pace times its hours. */
  milesADay: Record<'slow' | 'normal' | 'fast', number>
}

const FIFTH: Omit<Edition, 'id'> = {
  saves: ABILITIES,
  saveNames: {},
  skills: SKILLS,
  sizes: SIZES.slice(2, -1),
  qualities: QUALITIES,
  damageAliases: {},
  exhaustionLevels: ['None', '1', '2', '3', '4', '5', '6'],
  detailLabels: ['Gear', 'Habitat', 'Treasure'],
  loreLabels: [],
  labels: {
    saves: 'Saving Throws',
    tags: 'Tags',
    passive: 'Passive',
    trainedBonus: 'proficiency',
    shortRest: 'Short rest',
    longRest: 'Long rest',
    greaterCure: 'Greater restoration',
  },
  restNouns: { short: 'short rest', long: 'long rest' },
  hasProficiency: true,
  hasAdvantage: true,
  hasTouchAc: false,
  hasDamageReduction: false,
  hasActionKinds: true,
  hasNonabilities: false,
  hasDiseaseCure: false,
  resistanceSubtracts: false,
  xpDependsOnLevel: false,
  diagonalsAlternate: false,
  coneSpread: 0.5,
  milesADay: { slow: 18, normal: 24, fast: 30 },
}

const SKILLS_BY_ABILITY_35: Record<Ability, string> = {
  str: 'climb, jump, swim',
  dex: 'balance, escape artist, hide, move silently, open lock, ride, sleight of hand, tumble, use rope',
  con: 'concentration',
  int: 'appraise, craft, decipher script, disable device, forgery, knowledge, search, spellcraft',
  wis: 'heal, listen, profession, sense motive, spot, survival',
  cha: 'bluff, diplomacy, disguise, gather information, handle animal, intimidate, perform, use magic device',
}

export const SKILLS_35: Record<string, Ability> = Object.fromEntries(
  ABILITIES.flatMap((ability) => SKILLS_BY_ABILITY_35[ability].split(', ').map((skill) => [skill, ability])),
)

const THIRD: Edition = {
  id: '3.5',
  saves: ['con', 'dex', 'wis'],
  saveNames: SAVE_NAMES_35,
  skills: SKILLS_35,
  sizes: SIZES,
  qualities: ALL_QUALITIES,
  damageAliases: DAMAGE_TYPE_ALIASES,
  exhaustionLevels: ['None', 'Fatigued', 'Exhausted'],
  detailLabels: [
    'Base Attack/Grapple',
    'Space/Reach',
    'Special Attacks',
    'Special Qualities',
    'Feats',
    'Environment',
    'Treasure',
  ],
  loreLabels: ['Environment', 'Organization', 'Treasure', 'Advancement', 'Level Adjustment'],
  labels: {
    saves: 'Saves',
    tags: 'Subtypes',
    passive: 'Taking 10',
    trainedBonus: 'base bonus',
    shortRest: 'A quiet hour',
    longRest: 'A night’s rest',
    greaterCure: 'Restoration',
  },
  restNouns: { short: 'quiet hour', long: 'restful night' },
  hasProficiency: false,
  hasAdvantage: false,
  hasTouchAc: true,
  hasDamageReduction: true,
  hasActionKinds: false,
  hasNonabilities: true,
  hasDiseaseCure: true,
  resistanceSubtracts: true,
  xpDependsOnLevel: true,
  diagonalsAlternate: true,
  coneSpread: 1,
  milesADay: { slow: 16, normal: 24, fast: 32 },
}

const BY_ID: Record<EditionId, Edition> = {
  '2014': { ...FIFTH, id: '2014' },
  '2024': { ...FIFTH, id: '2024' },
  '3.5': THIRD,
}

export const editionOf = (id: EditionId): Edition => BY_ID[id]
