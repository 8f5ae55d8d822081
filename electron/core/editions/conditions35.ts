import type { Change } from '../../../shared/effects'
import { autoFail, bonus, condition, note } from '../creatures/changes'
import type { ConditionTable } from './conditions'

const ac = (by: number): Change => ({ kind: 'ac', by })
const weaker = (by: number): Change[] => [
  { kind: 'score', ability: 'str', by },
  { kind: 'score', ability: 'dex', by },
]
const noDex: Change = { kind: 'noDexToAc' }
const halfSpeed: Change = { kind: 'speedHalved' }
const still: Change = { kind: 'speedCap', at: 0 }
const noActions = condition('incapacitated')

const FEAR = ['shaken', 'frightened', 'panicked']
const FATIGUE = ['fatigued', 'exhausted']
export const LADDERS_35 = [FEAR, FATIGUE]

export const CONDITIONS_35: ConditionTable = {
  blinded: {
    text: '−2 AC and no Dexterity bonus to it, half speed, −4 on Search and most Strength and Dexterity skills. Every foe has total concealment.',
    changes: [
      ac(-2),
      noDex,
      halfSpeed,
      bonus(-4, 'check', { skill: 'search' }),
      autoFail('check', { skill: 'spot' }),
      note('50% miss chance; −4 on most Strength and Dexterity skills'),
    ],
  },
  confused: {
    text: 'Roll d% each turn: 1–10 attacks the caster, 11–20 acts normally, 21–50 babbles, 51–70 flees, 71–100 attacks the nearest creature.',
    changes: [
      note('d%: 1–10 attacks the caster, 11–20 acts normally, 21–50 babbles, 51–70 flees, 71–100 attacks the nearest'),
    ],
  },
  cowering: {
    text: 'It takes no actions, with −2 AC and no Dexterity bonus to it.',
    changes: [ac(-2), noDex, note('No actions')],
  },
  dazed: { text: 'It takes no actions. Its AC is unchanged.', changes: [note('No actions')] },
  dazzled: {
    text: '−1 on attacks, Search and Spot.',
    changes: [
      bonus(-1, 'attack'),
      bonus(-1, 'check', { skill: 'investigation' }),
      bonus(-1, 'check', { skill: 'perception', tag: 'sight' }),
    ],
  },
  deafened: {
    text: '−4 on initiative, it fails Listen checks, and spells with verbal components fail 20% of the time.',
    changes: [
      bonus(-4, 'check', { tag: 'initiative' }),
      autoFail('check', { skill: 'listen' }),
      note('20% failure for verbal spells'),
    ],
  },
  disabled: {
    text: 'At 0 hit points, or awake below 0: half speed, and one move or standard action a turn. A strenuous one costs 1 hit point.',
    changes: [halfSpeed, note('One move or standard action; a strenuous one costs 1 hit point')],
  },
  dying: {
    text: 'At −1 to −9 hit points it is unconscious. Each round it becomes stable on a d% of 1–10, or loses 1 hit point.',
  },
  stable: { text: 'It has stopped dying, but is unconscious. Each hour it wakes, disabled, on a d% of 1–10.' },
  entangled: {
    text: 'Half speed, no running or charging, −2 on attacks and −4 Dexterity.',
    changes: [halfSpeed, bonus(-2, 'attack'), { kind: 'score', ability: 'dex', by: -4 }, note('Cannot run or charge')],
  },
  exhausted: {
    text: 'Half speed, −6 Strength and Dexterity. An hour of complete rest leaves it fatigued.',
    changes: [halfSpeed, ...weaker(-6), note('Cannot run or charge')],
    replaces: ['fatigued'],
  },
  fascinated: {
    text: 'It does nothing but watch, with −4 on Listen and Spot.',
    changes: [bonus(-4, 'check', { skill: 'perception' }), note('No actions')],
  },
  fatigued: {
    text: '−2 Strength and Dexterity, and no running or charging. Eight hours of complete rest end it. Fatigued again, it is exhausted.',
    changes: [...weaker(-2), note('Cannot run or charge')],
  },
  'flat-footed': { text: 'No Dexterity bonus to AC, and no attacks of opportunity.', changes: [noDex] },
  frightened: {
    text: 'It flees if it can, with −2 on attacks, saves and checks.',
    changes: [bonus(-2, 'any'), note('Flees if it can')],
    replaces: ['shaken'],
  },
  grappled: {
    text: 'It threatens no squares, and has no Dexterity bonus to AC against those outside the grapple.',
    changes: [still, note('No Dexterity bonus to AC against those outside the grapple')],
  },
  helpless: {
    text: 'Its Dexterity counts as 0 for AC, melee attacks on it have +4, and it is open to a coup de grace.',
    changes: [noActions, { kind: 'ac', by: 0, maxDex: -5 }, still, bonus(4, 'attacked', { tag: 'melee' })],
  },
  incapacitated: { text: 'It takes no actions.', changes: [{ kind: 'noReactions' }, note('No actions')] },
  incorporeal: {
    text: 'It has no body. Only magic and other incorporeal creatures can harm it.',
    changes: [note('Immune to nonmagical attacks; ignores damage from a corporeal source half the time')],
  },
  invisible: {
    text: '+2 on attacks on those who need sight, who lose their Dexterity bonus to AC against it.',
    changes: [bonus(2, 'attack'), note('Attacks on it have a 50% miss chance')],
  },
  nauseated: { text: 'It can take one move action a turn, and nothing else.', changes: [note('One move action only')] },
  panicked: {
    text: 'It drops what it holds and flees, with −2 on saves and checks.',
    changes: [bonus(-2, 'save'), bonus(-2, 'check'), note('Drops what it holds and flees')],
    replaces: ['shaken', 'frightened'],
  },
  paralyzed: { text: 'It is helpless, but can take purely mental actions.', changes: [condition('helpless')] },
  petrified: { text: 'It is stone, and counts as unconscious.', changes: [condition('helpless')] },
  pinned: { text: 'It is held still in a grapple, with −4 AC against others.', changes: [still, ac(-4), noDex] },
  prone: {
    text: '−4 on melee attacks. −4 AC against melee attacks, and +4 against ranged ones.',
    changes: [
      bonus(-4, 'attack', { tag: 'melee' }),
      bonus(4, 'attacked', { tag: 'melee' }),
      bonus(-4, 'attacked', { tag: 'ranged' }),
      note('Standing up is a move action that provokes'),
    ],
  },
  shaken: {
    text: '−2 on attacks, saves and checks. Shaken again, it is frightened; frightened as well, panicked.',
    changes: [bonus(-2, 'any')],
  },
  sickened: {
    text: '−2 on attacks, weapon damage, saves and checks.',
    changes: [bonus(-2, 'any'), note('−2 on weapon damage')],
  },
  staggered: { text: 'One move or standard action a turn.', changes: [note('One move or standard action')] },
  stunned: {
    text: 'It drops what it holds and takes no actions, with −2 AC and no Dexterity bonus to it.',
    changes: [noActions, ac(-2), noDex],
  },
  surprised: {
    text: 'It is flat-footed, and does not act on its first turn.',
    changes: [noDex, note('Does not act on its first turn')],
  },
  turned: { text: 'It flees for 10 rounds, or cowers if it cannot.', changes: [note('Flees, or cowers if it cannot')] },
  unconscious: { text: 'It is knocked out and helpless.', changes: [condition('helpless')] },
}
