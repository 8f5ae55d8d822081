import { ABILITIES, ABILITY_NAMES, type DamageType } from '../../../shared/basics'
import type { Change } from '../../../shared/effects'
import { capital } from '../../../shared/words'
import { advantage, condition, disadvantage, note } from '../../core/creatures/changes'

export type TableName = 'negative' | 'positive'

export interface Mutation {
  key: string
  name: string
  text: string
  changes?: Change[]
  /** Rolled twice, it counts twice. */
  stacks?: boolean
  /** What is rolled or picked next. A second one with another choice counts too. */
  needs?: 'resist' | 'vulnerable' | 'cantrip'
  /** A spell that it can cast `DAILY_USES` times a day. */
  power?: string
}

export const DAILY_USES = 3

export const TYPE_BY_D10: DamageType[] = [
  'acid',
  'cold',
  'fire',
  'force',
  'lightning',
  'necrotic',
  'poison',
  'psychic',
  'radiant',
  'thunder',
]

/** The condition that a mutation can put on its bearer, which goes when the mutation does. */
export const CONDITION_FROM = {
  berserker: 'berserk',
  'easily-confused': 'confused',
  'decreased-coordination': 'prone',
  invisibility: 'invisible',
} as const

const row = (name: string, text: string, more: Partial<Mutation> = {}): Mutation => ({
  key: name.toLowerCase().replaceAll(' ', '-'),
  name,
  text: `${text}.`,
  ...more,
})

/** One that the app cannot compute, or not wholly, so its text shows on the creature's turn. */
const noted = (name: string, text: string, ...changes: Change[]) =>
  row(name, text, { changes: [note(text), ...changes] })

const psionic = (power: string) =>
  row(`Major Psionics: ${power}`, `Casts ${power} ${DAILY_USES} times a day`, { key: power.replace(' ', '-'), power })

const NEGATIVE: Mutation[] = [
  ...ABILITIES.map((ability) =>
    row(`Lowered ${ABILITY_NAMES[ability]}`, `−2 ${ABILITY_NAMES[ability]}`, {
      changes: [{ kind: 'score', ability, by: -2 }],
      stacks: true,
    }),
  ),
  row('Severely Deformed', 'Disadvantage on Charisma checks other than Intimidation', {
    changes: [disadvantage('check', { ability: 'cha', exceptSkill: 'intimidation' })],
  }),
  row('Crippled', 'Speed −10 ft, to no less than 15', { changes: [{ kind: 'speed', by: -10, downTo: 15 }] }),
  row('Damage Vulnerability', 'Vulnerable to one type of damage', { needs: 'vulnerable' }),
  noted('Sunlight Sensitivity', 'In sunlight, disadvantage on attacks and on Perception by sight'),
  row('Blinded', 'Blind for good', { changes: [condition('blinded')] }),
  row('Deafened', 'Deaf for good', { changes: [condition('deafened')] }),
  row('Berserker', 'When a hostile creature damages it, a DC 15 Wisdom save or it goes berserk'),
  row(
    'Easily Confused',
    'On rolling initiative, a DC 15 Wisdom save or it is confused for 1 minute, with a new save as each turn ends',
  ),
  row('Mentally Disordered', 'Disadvantage on Intelligence checks', {
    changes: [disadvantage('check', { ability: 'int' })],
  }),
  noted('Hungry', 'Needs three times as much food'),
  noted('Thirsty', 'Needs three times as much water'),
  noted('Decreased Coordination', 'After a Dash, a DC 15 Dexterity save or it falls prone'),
  noted(
    'Susceptibility to Magic',
    'Disadvantage on saves against spells and magic',
    disadvantage('save', { tag: 'magic' }),
  ),
  row('Nuked', 'Immune to radiation. As its turn starts, all within 10 ft are exposed to Medium radiation', {
    changes: [{ kind: 'immuneTo', hazard: 'radiation' }, note('Exposes all within 10 ft to Medium radiation')],
  }),
]

const POSITIVE: Mutation[] = [
  ...ABILITIES.map((ability) =>
    row(`Raised ${ABILITY_NAMES[ability]}`, `+2 ${ABILITY_NAMES[ability]}, up to 22`, {
      changes: [{ kind: 'score', ability, by: 2, upTo: 22 }],
      stacks: true,
    }),
  ),
  row('Natural Armor', 'Without armor, AC 13 + Dexterity modifier', { changes: [{ kind: 'naturalArmor', base: 13 }] }),
  noted('Natural Weaponry', 'Unarmed strikes deal 1d6 bludgeoning, piercing or slashing'),
  row('Minor Psionics', 'Casts one sorcerer, warlock or wizard cantrip at will', { needs: 'cantrip' }),
  psionic('dominate person'),
  psionic('telekinesis'),
  psionic('modify memory'),
  psionic('dimension door'),
  noted('Telepathy', 'Telepathy to 100 ft, and detect thoughts at will'),
  noted('Aquatic Adaptation', 'Breathes water, and swims at its walking speed', {
    kind: 'movement',
    mode: 'swim',
    at: 'walk',
  }),
  noted('Jumper', 'Jumps three times as far'),
  row('Damage Resistance', 'Resists one type of damage', { needs: 'resist' }),
  row(
    'Invisibility',
    'An action turns it and its gear invisible, until it attacks, casts or takes a bonus action to end it',
  ),
  noted('Magic Resistance', 'Advantage on saves against spells and magic', advantage('save', { tag: 'magic' })),
  row('Quickened', 'Speed +15 ft', { changes: [{ kind: 'speed', by: 15 }] }),
]

export const TABLES: Record<TableName, Mutation[]> = { negative: NEGATIVE, positive: POSITIVE }

export const MUTATIONS = new Map([...NEGATIVE, ...POSITIVE].map((one) => [one.key, one]))

export const tableOf = (mutation: Mutation): TableName => (NEGATIVE.includes(mutation) ? 'negative' : 'positive')

export function titleOf({ mutation, choice }: { mutation: string; choice?: string }): string {
  const name = MUTATIONS.get(mutation)?.name ?? capital(mutation)
  return choice ? `${name}: ${choice}` : name
}
