import { HOUR } from '../../../shared/basics'
import type { RollTable } from '../../../shared/commands/campaign'
import type { Feat, Substance } from '../../../shared/commands/rules/intoxication'
import type { Change } from '../../../shared/effects'
import { advantage, disadvantage, note } from '../../core/creatures/changes'
import type { World } from '../../core/engine/game'

export const STRENGTHS: Record<Substance['strength'], { name: string; points: number }> = {
  weak: { name: 'Weak', points: 1 },
  moderate: { name: 'Moderate', points: 2 },
  strong: { name: 'Strong', points: 3 },
  'very-strong': { name: 'Very Strong', points: 4 },
  deadly: { name: 'Deadly', points: 5 },
}

const PLAIN = (Object.keys(STRENGTHS) as Substance['strength'][]).map((strength): Substance => ({
  id: strength,
  name: STRENGTHS[strength].name,
  strength,
  changes: [],
}))

/** One of each strength, and then the GM's own. */
export const substancesOf = ({ book }: World): Substance[] => [
  ...PLAIN,
  ...(Object.values(book.setup.homebrew.substances ?? {}) as Substance[]),
]

/** Each adds to those before it. */
export const STAGES: { name: string; text: string; changes: Change[] }[] = [
  { name: 'Merry', text: 'Only the substance’s own effects', changes: [] },
  {
    name: 'Tipsy',
    text: 'Disadvantage on concentration',
    changes: [disadvantage('save', { tag: 'concentration' }), disadvantage('check', { tag: 'concentration' })],
  },
  { name: 'Bold', text: '', changes: [] },
  {
    name: 'Drunk',
    text: 'Disadvantage on attacks and on Dex saves and checks; concentration is tested each turn; spells need a d6',
    changes: [
      disadvantage('attack'),
      disadvantage('save', { ability: 'dex' }),
      disadvantage('check', { ability: 'dex' }),
    ],
  },
  {
    name: 'Reeling',
    text: 'Dex, Int, Wis and Cha are 5 at most; it staggers and may fall',
    changes: [
      ...(['dex', 'int', 'wis', 'cha'] as const).map((ability): Change => ({ kind: 'scoreCap', ability, at: 5 })),
      note('Movement past half speed goes where a d8 says'),
    ],
  },
  { name: 'Blotto', text: '', changes: [] },
]

export const HANGOVER: Change[] = [
  { kind: 'vulnerable', type: 'thunder' },
  disadvantage('save', { tag: 'blinded' }),
  note('Disadvantage on saves against being blinded'),
]

export const LIQUID_COURAGE: Feat = {
  name: 'Liquid Courage',
  seconds: HOUR,
  changes: [
    disadvantage('save', { ability: 'wis' }),
    disadvantage('save', { ability: 'dex' }),
    disadvantage('check', { ability: 'int' }),
    disadvantage('check', { ability: 'wis' }),
  ],
  boons: [
    { text: '5 temporary hit points', changes: [], tempHp: 5 },
    {
      text: 'Advantage on Charisma skill checks',
      changes: [advantage('check', { ability: 'cha', tag: 'skill' })],
    },
    {
      text: 'Advantage on saves against fear',
      changes: [advantage('save', { tag: 'frightened' }), note('Advantage on saves against fear')],
    },
    { text: 'Advantage on Charisma checks', changes: [advantage('check', { ability: 'cha' })] },
  ],
}

export const DIRECTIONS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west']

export const TABLES: RollTable[] = [
  {
    id: 'carousing',
    name: 'Carousing',
    rows: [
      'Buys a round for the house, and then another, until the purse is empty.',
      'Challenges the largest person present to settle it outside.',
      'Swears lifelong loyalty to a stranger, who takes it seriously.',
      'Tells the whole room the party’s plan, with a map drawn on the table.',
      'Climbs the tallest thing in reach, and cannot get down.',
      'Bets a prized possession on a game whose rules were never explained.',
      'Wanders off, and is found in the morning in someone else’s boots.',
      'Acquires an animal. It is not clear from whom.',
      'Gets a tattoo with a spelling mistake.',
      'Makes a speech so moving that someone offers the party a job.',
    ],
  },
  {
    id: 'wild-magic-minor',
    name: 'Minor wild magic',
    rows: [
      'Every drink within 30 ft turns to vinegar.',
      'The caster hiccups sparks for a minute, and cannot hide.',
      'Small flames within 30 ft burn green, and then go out.',
      'The caster floats a hand’s breadth off the floor until their next turn ends.',
      'The caster’s last sentence repeats from the rafters for ten minutes.',
      'The nearest door or lid flies open.',
      'The caster and the nearest creature swap voices for an hour.',
      'It rains on the caster alone for a minute, indoors or out.',
    ],
  },
  {
    id: 'wild-magic-major',
    name: 'Major wild magic',
    rows: [
      'The spell goes off in full, at a target chosen at random within its range.',
      'Everyone within 20 ft takes a Strong unit, straight from the air.',
      'The caster trades places with the farthest creature that they can see.',
      'The floor tilts: all within 30 ft make a DC 13 Dexterity save or fall prone.',
      'A sober and disapproving double of the caster appears, and stays for an hour.',
      'A thunderous belch deals 3d6 thunder damage to all others within 15 ft.',
    ],
  },
]
