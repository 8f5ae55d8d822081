// The built-in traits of each edition.
import type { Ability, EditionId } from '../../../shared/basics'
import { MENTAL } from '../../../shared/basics'
import type { Recovery } from '../../../shared/character'
import type { Change } from '../../../shared/effects'
import { advantage, note } from '../../core/creatures/changes'

/** What a trait's numbers depend on. */
export interface Bearer {
  /** In the class that gives the trait. */
  level: number
  modifier: (ability: Ability) => number
}

/** A tag that using the trait gives. Without `rounds`, it lasts until the creature's next turn. */
export interface Stance {
  name: string
  changes: Change[]
  rounds?: number
  /** The condition that ends it early. */
  endsIf?: string
  endsConcentration?: boolean
  /** The condition that it leaves for the rest of the fight. */
  leaves?: string
}

export interface BuiltInTrait {
  id: string
  name: string
  about: string
  changes?: (bearer: Bearer) => Change[]
  /** Its changes do not hold while the creature has one of these conditions. */
  unless?: string[]
  /** Its changes reach allies within this many feet. */
  radius?: (bearer: Bearer) => number
  uses?: (bearer: Bearer) => [max: number, recovery: Recovery]
  stance?: (bearer: Bearer) => Stance
  /** The dice that using it heals. */
  heals?: (bearer: Bearer) => string
  /** What it offers after a hit. */
  answers?: 'halve' | 'stayUp'
}

/** How many of these levels it has reached. */
const reached = (level: number, ...steps: number[]) => steps.filter((from) => from <= level).length
const saveAgainst = (tag: string, ability?: Ability) => advantage('save', { tag, ability })

const steady = (id: string, name: string, about: string, ...changes: Change[]): BuiltInTrait => ({
  id,
  name,
  about,
  changes: () => changes,
})
const counted = (id: string, name: string, about: string, uses: BuiltInTrait['uses']): BuiltInTrait => ({
  id,
  name,
  about,
  uses,
})

const raging5e = (level: number, rounds: number, endsIf: string): Stance => ({
  name: 'raging',
  rounds,
  endsIf,
  endsConcentration: true,
  changes: [
    ...(['bludgeoning', 'piercing', 'slashing'] as const).map((type): Change => ({ kind: 'resist', type })),
    advantage('save', { ability: 'str' }),
    advantage('check', { ability: 'str' }),
    { kind: 'extraDamage', dice: String(2 + reached(level, 9, 16)), weapon: true, melee: true },
    note(
      `+${2 + reached(level, 9, 16)} damage with Strength attacks. No spells. End it if the character stops fighting`,
    ),
  ],
})

const RAGE_5E = {
  id: 'rage',
  name: 'Rage',
  about: 'Resists weapon damage, with advantage on Strength and extra damage.',
}
const rages = (level: number) => 2 + reached(level, 3, 6, 12, 17)

const secondWind = (uses: BuiltInTrait['uses']): BuiltInTrait => ({
  ...counted('second-wind', 'Second Wind', 'Heals 1d10 plus its level.', uses),
  heals: ({ level }) => `1d10+${level}`,
})

const auraOfProtection = (unless: string): BuiltInTrait => ({
  id: 'aura-of-protection',
  name: 'Aura of Protection',
  about: 'It and allies near it add its Charisma modifier to saves.',
  changes: ({ modifier }) => [
    { kind: 'bonus', on: { roll: 'save' }, by: Math.max(1, modifier('cha')), bonusType: 'aura' },
  ],
  radius: ({ level }) => (level >= 18 ? 30 : 10),
  unless: [unless],
})

const dangerSense = (...unless: string[]): BuiltInTrait => ({
  ...steady('danger-sense', 'Danger Sense', 'Advantage on Dexterity saves.', advantage('save', { ability: 'dex' })),
  unless,
})

const FIFTH: BuiltInTrait[] = [
  steady('evasion', 'Evasion', 'A Dexterity save for half takes none, or half if it fails.', {
    kind: 'evasion',
    halfOnFailure: true,
  }),
  {
    id: 'uncanny-dodge',
    name: 'Uncanny Dodge',
    about: 'Offers its reaction to halve an attack’s damage.',
    answers: 'halve',
  },
  {
    ...counted(
      'reckless-attack',
      'Reckless Attack',
      'Advantage on its melee attacks, and on attacks against it.',
      () => [1, 'turn'],
    ),
    stance: () => ({ name: 'reckless', changes: [advantage('attack', { tag: 'melee' }), advantage('attacked')] }),
  },
  steady('feral-instinct', 'Feral Instinct', 'Advantage on initiative.', advantage('check', { tag: 'initiative' })),
  counted('action-surge', 'Action Surge', 'Counts its uses.', ({ level }) => [1 + reached(level, 17), 'short']),
  counted('indomitable', 'Indomitable', 'Counts its uses.', ({ level }) => [1 + reached(level, 13, 17), 'long']),
  counted('lay-on-hands', 'Lay on Hands', 'Counts 5 hit points a level.', ({ level }) => [5 * level, 'long']),
  counted('sorcery-points', 'Sorcery Points', 'Counts 1 a level.', ({ level }) => [level, 'long']),
  counted('bardic-inspiration', 'Bardic Inspiration', 'Counts its uses.', ({ level, modifier }) => [
    Math.max(1, modifier('cha')),
    level >= 5 ? 'short' : 'long',
  ]),
  {
    ...counted('relentless-endurance', 'Relentless Endurance', 'Offers to drop to 1 hit point and not to 0.', () => [
      1,
      'long',
    ]),
    answers: 'stayUp',
  },
  steady('fey-ancestry', 'Fey Ancestry', 'Advantage on saves against being charmed.', saveAgainst('charmed')),
  steady('brave', 'Brave', 'Advantage on saves against being frightened.', saveAgainst('frightened')),
  steady(
    'dwarven-resilience',
    'Dwarven Resilience',
    'Resists poison, with advantage on saves against it.',
    saveAgainst('poison'),
    saveAgainst('poisoned'),
    { kind: 'resist', type: 'poison' },
  ),
  steady('magic-resistance', 'Magic Resistance', 'Advantage on saves against magic.', saveAgainst('magic')),
  steady('war-caster', 'War Caster', 'Advantage on saves to keep concentration.', saveAgainst('concentration')),
]

const ONLY_2014: BuiltInTrait[] = [
  // At 20th level there is no limit, and no day has so many fights.
  {
    ...RAGE_5E,
    uses: ({ level }) => [level >= 20 ? 99 : rages(level), 'long'],
    stance: ({ level }) => raging5e(level, 10, 'unconscious'),
  },
  auraOfProtection('unconscious'),
  dangerSense('blinded', 'deafened', 'incapacitated'),
  secondWind(() => [1, 'short']),
  counted('ki', 'Ki', 'Counts 1 point a level.', ({ level }) => [level, 'short']),
  counted('wild-shape', 'Wild Shape', 'Counts its uses.', ({ level }) => [level >= 20 ? 99 : 2, 'short']),
  steady(
    'gnome-cunning',
    'Gnome Cunning',
    'Advantage on Int, Wis and Cha saves against magic.',
    ...MENTAL.map((ability) => saveAgainst('magic', ability)),
  ),
]

const ONLY_2024: BuiltInTrait[] = [
  {
    ...RAGE_5E,
    uses: ({ level }) => [rages(level), 'shortOne'],
    stance: ({ level }) => raging5e(level, 100, level >= 15 ? 'unconscious' : 'incapacitated'),
  },
  auraOfProtection('incapacitated'),
  dangerSense('incapacitated'),
  secondWind(({ level }) => [2 + reached(level, 4, 10), 'shortOne']),
  counted('ki', 'Monk’s Focus', 'Counts 1 point a level.', ({ level }) => [level, 'short']),
  counted('wild-shape', 'Wild Shape', 'Counts its uses.', ({ level }) => [2 + reached(level, 6, 17), 'shortOne']),
  steady(
    'gnome-cunning',
    'Gnomish Cunning',
    'Advantage on Int, Wis and Cha saves.',
    ...MENTAL.map((ability) => advantage('save', { ability })),
  ),
]

function raging35({ level, modifier }: Bearer): Stance {
  const grade = 2 + reached(level, 11, 20)
  return {
    name: 'raging',
    rounds: Math.max(1, 3 + modifier('con') + grade),
    endsConcentration: true,
    leaves: level >= 17 ? undefined : 'fatigued',
    changes: [
      { kind: 'score', ability: 'str', by: 2 * grade },
      { kind: 'score', ability: 'con', by: 2 * grade },
      { kind: 'bonus', on: { roll: 'save', ability: 'wis' }, by: grade, bonusType: 'morale' },
      { kind: 'ac', by: -2 },
    ],
  }
}

const THIRD: BuiltInTrait[] = [
  steady('evasion', 'Evasion', 'A Reflex save for half takes none.', { kind: 'evasion' }),
  steady('improved-evasion', 'Improved Evasion', 'A Reflex save for half takes none, or half if it fails.', {
    kind: 'evasion',
    halfOnFailure: true,
  }),
  steady('uncanny-dodge', 'Uncanny Dodge', 'Keeps its Dexterity bonus to AC when flat-footed.', {
    kind: 'ignoreCondition',
    name: 'flat-footed',
  }),
  {
    ...counted('rage', 'Rage', 'More Strength, Constitution and Will, less AC, and then fatigue.', ({ level }) => [
      1 + Math.floor(level / 4),
      'long',
    ]),
    stance: raging35,
  },
  counted('smite-evil', 'Smite Evil', 'Counts its uses.', ({ level }) => [1 + Math.floor(level / 5), 'long']),
  counted('turn-undead', 'Turn Undead', 'Counts its uses.', ({ modifier }) => [
    Math.max(0, 3 + modifier('cha')),
    'long',
  ]),
  counted('lay-on-hands', 'Lay on Hands', 'Counts its level times its Charisma bonus.', ({ level, modifier }) => [
    level * Math.max(0, modifier('cha')),
    'long',
  ]),
]

const byName = (traits: BuiltInTrait[]) => traits.toSorted((a, b) => a.name.localeCompare(b.name, 'en'))

export const TRAITS: Record<EditionId, BuiltInTrait[]> = {
  '2014': byName([...FIFTH, ...ONLY_2014]),
  '2024': byName([...FIFTH, ...ONLY_2024]),
  '3.5': byName(THIRD),
}
