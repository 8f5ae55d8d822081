import type { Change } from '../../../shared/effects'
import { advantage, autoFail, condition, disadvantage, note } from '../creatures/changes'
import type { ConditionTable } from './conditions'

const still: Change = { kind: 'speedCap', at: 0 }
const defenseless = [
  condition('incapacitated'),
  autoFail('save', { ability: 'str' }),
  autoFail('save', { ability: 'dex' }),
  advantage('attacked'),
]
const closeHits = note('A hit on it from within 5 ft is critical')
const initiative = { tag: 'initiative' }

export const CONDITIONS_2014: ConditionTable = {
  blinded: {
    text: 'It cannot see, and fails checks that need sight. Its attacks have disadvantage; attacks on it have advantage.',
    changes: [disadvantage('attack'), advantage('attacked'), autoFail('check', { tag: 'sight' })],
  },
  charmed: {
    text: 'It cannot attack or harm the charmer, who has advantage on social checks with it.',
    changes: [note('Cannot attack the charmer')],
  },
  confused: {
    text: 'As by the confusion spell: it takes no reactions, and a d10 decides each turn. 1: it moves at random. 2–6: it does nothing. 7–8: it attacks someone in reach at random. 9–10: it acts normally.',
    changes: [
      { kind: 'noReactions' },
      note('d10: 1 moves at random, 2–6 does nothing, 7–8 attacks at random, 9–10 acts normally'),
    ],
  },
  deafened: {
    text: 'It cannot hear, and fails checks that need hearing.',
    changes: [autoFail('check', { tag: 'hearing' })],
  },
  frightened: {
    text: 'While it can see what it fears, its checks and attacks have disadvantage. It will not move closer.',
    changes: [disadvantage('attack'), disadvantage('check'), note('Will not move closer to what it fears')],
  },
  grappled: { text: 'Its speed is 0, until the grappler is incapacitated or out of reach.', changes: [still] },
  incapacitated: {
    text: 'It takes no actions or reactions, and its concentration ends.',
    changes: [{ kind: 'noReactions' }, note('No actions or reactions')],
  },
  invisible: {
    text: 'Its attacks have advantage; attacks on it have disadvantage.',
    changes: [advantage('attack'), disadvantage('attacked')],
  },
  paralyzed: {
    text: 'It is incapacitated, cannot move or speak, and fails Strength and Dexterity saves. Attacks on it have advantage, and a hit from within 5 ft is critical.',
    changes: [...defenseless, still, closeHits],
  },
  petrified: {
    text: 'It is incapacitated, cannot move, and fails Strength and Dexterity saves. Attacks on it have advantage. It resists all damage, and is immune to poison and disease.',
    changes: [
      ...defenseless,
      still,
      { kind: 'resist', type: 'all' },
      { kind: 'immune', type: 'poison' },
      { kind: 'ignoreCondition', name: 'poisoned' },
    ],
  },
  poisoned: {
    text: 'Its attacks and checks have disadvantage. Its saves do not.',
    changes: [disadvantage('attack'), disadvantage('check')],
  },
  prone: {
    text: 'It crawls, or spends half its speed to stand. Its attacks have disadvantage. Attacks on it have advantage from within 5 ft, and disadvantage from further.',
    changes: [
      disadvantage('attack'),
      advantage('attacked', { tag: 'melee' }),
      disadvantage('attacked', { tag: 'ranged' }),
      note('Standing up takes half its speed'),
    ],
  },
  restrained: {
    text: 'Its speed is 0. Its attacks and Dexterity saves have disadvantage; attacks on it have advantage.',
    changes: [still, disadvantage('attack'), advantage('attacked'), disadvantage('save', { ability: 'dex' })],
  },
  stunned: {
    text: 'It is incapacitated, cannot move, and fails Strength and Dexterity saves. Attacks on it have advantage.',
    changes: [...defenseless, still],
  },
  unconscious: {
    text: 'It is incapacitated and prone, drops what it holds, and fails Strength and Dexterity saves. Attacks on it have advantage, and a hit from within 5 ft is critical.',
    changes: [...defenseless, still, condition('prone'), closeHits],
  },
  surprised: {
    text: 'It cannot move or act on its first turn, and has no reaction until that turn ends.',
    changes: [{ kind: 'noReactions' }, note('Cannot move or act on its first turn')],
  },
  exhaustion: {
    text: 'Each level adds to those before: 1, disadvantage on checks; 2, half speed; 3, disadvantage on attacks and saves; 4, half the hit point maximum; 5, speed 0; 6, death. A long rest takes off one.',
  },
  fatigued: {
    text: 'It acts as if it had at least 1 level of exhaustion.',
    changes: [{ kind: 'exhaustionAtLeast', level: 1 }],
  },
  exhausted: {
    text: 'It acts as if it had at least 3 levels of exhaustion.',
    changes: [{ kind: 'exhaustionAtLeast', level: 3 }],
    replaces: ['fatigued'],
  },
  helpless: { text: 'It cannot act or move, as when an ability score is 0.', changes: [...defenseless, still] },
}

export const CONDITIONS_2024: ConditionTable = {
  ...CONDITIONS_2014,
  grappled: {
    text: 'Its speed is 0. Its attacks have disadvantage on anyone but the grappler, who can drag it.',
    changes: [still, note('Disadvantage on attacks on anyone but the grappler')],
  },
  incapacitated: {
    text: 'It takes no actions, bonus actions or reactions, cannot speak, and its concentration ends. It has disadvantage on initiative.',
    changes: [
      { kind: 'noReactions' },
      disadvantage('check', initiative),
      note('No actions, bonus actions or reactions'),
    ],
  },
  invisible: {
    text: 'Its initiative and attacks have advantage; attacks on it have disadvantage.',
    changes: [advantage('attack'), disadvantage('attacked'), advantage('check', initiative)],
  },
  petrified: {
    text: 'It is incapacitated, has speed 0, and fails Strength and Dexterity saves. Attacks on it have advantage. It resists all damage, and cannot be poisoned.',
    changes: [...defenseless, still, { kind: 'resist', type: 'all' }, { kind: 'ignoreCondition', name: 'poisoned' }],
  },
  stunned: {
    text: 'It is incapacitated, and fails Strength and Dexterity saves. Attacks on it have advantage.',
    changes: defenseless,
  },
  surprised: { text: 'It has disadvantage on initiative.', changes: [disadvantage('check', initiative)] },
  exhaustion: {
    text: 'Each level takes 2 off every d20 test and 5 ft off its speed. At 6 it dies. A long rest takes off one.',
  },
}
