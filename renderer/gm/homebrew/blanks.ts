// What each part of a form is called, and what it starts as.
import { DAY, HOUR } from '../../../shared/basics'
import type { Change } from '../../../shared/effects'
import type { Kind } from '../../../shared/homebrew/kinds'
import type { Contents } from '../../../shared/homebrew/pack'
import type { Result, Trigger } from '../../../shared/homebrew/track'
import { RULE_ENTRIES } from '../rules/blanks'

export const ENTRIES: { [Of in Kind]: { about: string; blank: Contents[Of][number] } } = {
  tracks: {
    about:
      'A track is a house rule with a meter, such as stress, hunger or a curse. Say what moves it and what its stages do, and Leadscreen runs it like its own rules.',
    blank: {
      id: '',
      name: '',
      about: '',
      scope: 'characters',
      min: '0',
      max: '10',
      start: '0',
      worse: 'high',
      stacks: true,
      players: 'nothing',
      secret: false,
      movers: [],
      stages: [],
    },
  },
  tables: {
    about: 'A table has one row for each side of its die. A track can roll on it.',
    blank: { id: '', name: '', rows: [] },
  },
  conditions: {
    about: 'A condition of your own can be put on a creature like any other, and changes its numbers.',
    blank: { name: '', text: '', changes: [] },
  },
  spells: {
    about: 'A spell of your own is cast like any other. What it rolls and deals is read from its text.',
    blank: { id: '', name: '', level: 1, text: '', changes: [] },
  },
  ...RULE_ENTRIES,
}

/** Each has its place in a list, a mover's first name, and the trigger. */
export const TRIGGERS: { [On in Trigger['on']]: [string, string, Extract<Trigger, { on: On }>] } = {
  button: ['You press a button', 'Button', { on: 'button' }],
  save: ['It makes a save', 'Save', { on: 'save', result: 'failed' }],
  damage: ['It takes damage', 'Damage', { on: 'damage' }],
  dropped: ['It drops to 0', 'Dropped', { on: 'dropped' }],
  allyDropped: ['A companion drops to 0', 'Companion down', { on: 'allyDropped' }],
  turn: ['Its turn starts', 'Each turn', { on: 'turn' }],
  rest: ['It finishes a rest', 'Rest', { on: 'rest', kind: 'long' }],
  zone: ['It enters a zone', 'Exposure', { on: 'zone', every: HOUR }],
  zoneLeft: ['It leaves that zone', 'Relief', { on: 'zoneLeft' }],
  fight: ['A fight starts or ends', 'Fight', { on: 'fight', edge: 'end' }],
  session: ['A game session ends', 'Session', { on: 'session' }],
  time: ['Time passes', 'Time', { on: 'time', every: DAY }],
  cure: ['It is cured', 'Cure', { on: 'cure' }],
}

export const RESULTS: { [Does in Result['do']]: [string, Extract<Result, { do: Does }>] } = {
  raise: ['Raise the meter by', { do: 'raise', amount: '1' }],
  lower: ['Lower the meter by', { do: 'lower', amount: '1' }],
  set: ['Set the meter to', { do: 'set', amount: '0' }],
  table: ['Roll on a table', { do: 'table', table: '' }],
  condition: ['Give a condition', { do: 'condition', name: '' }],
  damage: ['Deal damage', { do: 'damage', amount: '1d6' }],
  exhaustion: ['Add a level of exhaustion', { do: 'exhaustion' }],
  death: ['It dies', { do: 'death' }],
  restart: ['Restart this track’s clocks', { do: 'restart' }],
  remind: ['Remind me', { do: 'remind', text: '' }],
}

export const CHANGES: { [Of in Change['kind']]: [string, Extract<Change, { kind: Of }>] } = {
  disadvantage: ['Disadvantage on', { kind: 'disadvantage', on: { roll: 'check' } }],
  advantage: ['Advantage on', { kind: 'advantage', on: { roll: 'check' } }],
  bonus: ['Bonus or penalty to', { kind: 'bonus', on: { roll: 'any' }, by: -1 }],
  bonusDice: ['Dice added to', { kind: 'bonusDice', on: { roll: 'any' }, dice: '1d4' }],
  autoFail: ['Always fails', { kind: 'autoFail', on: { roll: 'save' } }],
  condition: ['Has a condition', { kind: 'condition', name: '' }],
  ignoreCondition: ['Ignores a condition', { kind: 'ignoreCondition', name: '' }],
  exhaustionAtLeast: ['Exhaustion at least', { kind: 'exhaustionAtLeast', level: 1 }],
  score: ['A score changes', { kind: 'score', ability: 'str', by: -2 }],
  scoreCap: ['A score is at most', { kind: 'scoreCap', ability: 'int', at: 6 }],
  maxHp: ['Maximum HP changes', { kind: 'maxHp', by: -5 }],
  maxHpHalved: ['Maximum HP is halved', { kind: 'maxHpHalved' }],
  speed: ['Speed changes', { kind: 'speed', by: -10 }],
  speedHalved: ['Speed is halved', { kind: 'speedHalved' }],
  speedMultiplied: ['Speed is multiplied', { kind: 'speedMultiplied', times: 2 }],
  speedCap: ['Speed is at most', { kind: 'speedCap', at: 5 }],
  movement: ['Gains a speed', { kind: 'movement', mode: 'fly', at: 30 }],
  ac: ['AC changes', { kind: 'ac', by: -1 }],
  naturalArmor: ['Natural armor', { kind: 'naturalArmor', base: 13 }],
  acAtLeast: ['AC is at least', { kind: 'acAtLeast', at: 16 }],
  noDexToAc: ['No Dexterity to AC', { kind: 'noDexToAc' }],
  passive: ['A passive score changes', { kind: 'passive', skill: 'perception', by: -5 }],
  resist: ['Resists', { kind: 'resist', type: 'fire' }],
  immune: ['Immune to damage', { kind: 'immune', type: 'fire' }],
  vulnerable: ['Vulnerable to', { kind: 'vulnerable', type: 'fire' }],
  immuneTo: ['Immune to a hazard or track', { kind: 'immuneTo', hazard: '' }],
  weaponDamageHalved: ['Half damage with weapons', { kind: 'weaponDamageHalved' }],
  extraDamage: ['Its attacks deal more', { kind: 'extraDamage', dice: '1d4' }],
  marked: ['Its marker deals it more', { kind: 'marked', dice: '1d6' }],
  evasion: ['Evasion', { kind: 'evasion', halfOnFailure: true }],
  strikeOut: ['Loses a stat block entry', { kind: 'strikeOut', feature: '' }],
  noReactions: ['No reactions', { kind: 'noReactions' }],
  ongoing: ['Damage each turn', { kind: 'ongoing', dice: '1d4' }],
  regenerate: ['Heals each turn', { kind: 'regenerate', dice: '1d4' }],
  note: ['A note on its turn', { kind: 'note', text: '' }],
}

export const labelsOf = <Key extends string>(table: Record<Key, readonly [string, ...unknown[]]>) =>
  (Object.keys(table) as Key[]).map((key): [Key, string] => [key, table[key][0]])

/** The word itself, or else with the first number that makes it new. */
export function unused(word: string, taken: readonly string[], joint = ' '): string {
  let fresh = word
  for (let count = 2; taken.includes(fresh); count++) fresh = `${word}${joint}${count}`
  return fresh
}
