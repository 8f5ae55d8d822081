// The game's fixed words. No zod here, so the windows can import it.

export type Id = string
/** A campaign's ids and events share one count, so this tells which came first. */
export const serialOf = (id: Id): number => Number(id.replace(/^\D+/, ''))
export type Json = string | number | boolean | null | Json[] | { [key: string]: Json | undefined }

export const EDITIONS = ['2014', '2024', '3.5'] as const
export type EditionId = (typeof EDITIONS)[number]
export const EDITION_NAMES: Record<EditionId, string> = { '2014': '5e (2014)', '2024': '5e (2024)', '3.5': '3.5e' }

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const
export const MENTAL = ['int', 'wis', 'cha'] as const
export type Ability = (typeof ABILITIES)[number]
export const ABILITY_NAMES: Record<Ability, string> = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
}
/** 3.5e's three saves, under the ability that each stands for. */
export const SAVE_NAMES_35: Partial<Record<Ability, string>> = { con: 'Fortitude', dex: 'Reflex', wis: 'Will' }

export const SIZES = [
  'fine',
  'diminutive',
  'tiny',
  'small',
  'medium',
  'large',
  'huge',
  'gargantuan',
  'colossal',
] as const
export type Size = (typeof SIZES)[number]

export const MOVEMENTS = ['fly', 'swim', 'climb', 'burrow'] as const
export type Movement = (typeof MOVEMENTS)[number]

export const WEAPON_DAMAGE_TYPES = ['bludgeoning', 'piercing', 'slashing'] as const
export const DAMAGE_TYPES = [
  'acid',
  'bludgeoning',
  'cold',
  'fire',
  'force',
  'lightning',
  'necrotic',
  'piercing',
  'poison',
  'psychic',
  'radiant',
  'slashing',
  'thunder',
] as const
export type DamageType = (typeof DAMAGE_TYPES)[number]
/** 3.5e's words for the same damage. */
export const DAMAGE_TYPE_ALIASES: Record<string, DamageType> = { electricity: 'lightning', sonic: 'thunder' }

/** Every word for a damage type, in either edition. */
export const DAMAGE_WORDS = [...DAMAGE_TYPES, ...Object.keys(DAMAGE_TYPE_ALIASES)]

export function damageTypeCalled(word = ''): DamageType | undefined {
  const name = word.toLowerCase()
  return DAMAGE_TYPES.find((type) => type === name || type === DAMAGE_TYPE_ALIASES[name])
}

/** What gets a hit past some defenses. */
export const QUALITIES = ['magical', 'silvered', 'adamantine']
/** What else 3.5e's damage reduction can ask for. */
export const QUALITIES_35 = ['cold iron', 'good', 'evil', 'lawful', 'chaotic', 'epic']
export const ALL_QUALITIES = [...QUALITIES, ...QUALITIES_35]

/** Untyped damage counts, since a GM seldom types a sword's. */
export const isPhysical = (type: DamageType | undefined): boolean =>
  !type || WEAPON_DAMAGE_TYPES.some((one) => one === type)

export const SKILLS: Record<string, Ability> = {
  acrobatics: 'dex',
  'animal handling': 'wis',
  arcana: 'int',
  athletics: 'str',
  deception: 'cha',
  history: 'int',
  insight: 'wis',
  intimidation: 'cha',
  investigation: 'int',
  medicine: 'wis',
  nature: 'int',
  perception: 'wis',
  performance: 'cha',
  persuasion: 'cha',
  religion: 'int',
  'sleight of hand': 'dex',
  stealth: 'dex',
  survival: 'wis',
}

export const ROUND = 6
export const MINUTE = 60
export const HOUR = 3600
export const DAY = 86_400

/** The lair's place in an initiative order, where every other entry is a creature's id. */
export const LAIR = 'lair'

export const ZOOMS = [0.67, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2] as const

/** Each is well above real use. Input past one is refused. */
export const LIMITS = {
  dice: 1000,
  sides: 1000,
  number: 1_000_000,
  addAtOnce: 500,
  creatures: 2000,
  seconds: 3660 * DAY,
  name: 120,
  line: 2000,
  text: 100_000,
} as const

export const modifierOf = (score: number): number => Math.floor((score - 10) / 2)

/** The same table serves for a challenge rating and for a level. */
export const proficiencyFor = (rating: number): number => Math.max(2, Math.ceil(rating / 4) + 1)
export const byAbility = <T>(value: (ability: Ability) => T): Record<Ability, T> => ({
  str: value('str'),
  dex: value('dex'),
  con: value('con'),
  int: value('int'),
  wis: value('wis'),
  cha: value('cha'),
})
