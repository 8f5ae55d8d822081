// What each kind of row in the correction form is called, and what it starts as.
import type { Outcome, Result, Trait } from '../../../../shared/activity'
import { DAY } from '../../../../shared/basics'
import { capital } from '../../../../shared/words'

type Kinds<One extends { kind: string }, Without extends string> = {
  [Kind in One['kind']]: [label: string, fields: Omit<Extract<One, { kind: Kind }>, Without>]
}

const RESULTS: Kinds<Result, 'kind' | 'on'> = {
  damage: ['Damage', { dice: '1d6' }],
  condition: ['Condition or tag', { name: 'prone' }],
  heal: ['Healing', { dice: '1d6' }],
  cutMaximum: ['Cut maximum', {}],
  abilityDamage: ['Ability damage', { ability: 'str', dice: '1d4' }],
  negativeLevels: ['Negative levels', { levels: 1 }],
  exhaustion: ['Exhaustion', { levels: 1 }],
  immunity: ['Immune to this', { seconds: DAY }],
  exposure: ['Exposure', { hazard: '' }],
  feature: ['Another feature', { feature: '' }],
  manual: ['Yours to apply', { text: '' }],
}

const TRAITS: Kinds<Trait, 'kind'> = {
  changes: ['Lasting effects', { changes: [{ kind: 'advantage', on: { roll: 'save', tag: 'magic' } }] }],
  packTactics: ['Pack Tactics', {}],
  legendaryResistance: ['Legendary Resistance', {}],
  evasion: ['Evasion', { halfOnFailure: true }],
  undeadFortitude: ['Undead Fortitude', { dc: 5, unless: ['radiant'] }],
  regeneration: ['Regeneration', { amount: 10, stoppedBy: [] }],
  fastHealing: ['Fast healing', { amount: 5 }],
  spellResistance: ['Spell resistance', { value: 15 }],
  incorporeal: ['Incorporeal', {}],
  weaponQualities: ['Special weapons', { qualities: ['magical'] }],
}

export const optionsOf = <Key extends string>(names: Record<Key, string | [string, unknown]>) =>
  (Object.keys(names) as Key[]).map((key): [Key, string] => {
    const entry: string | [string, unknown] = names[key]
    return [key, typeof entry === 'string' ? capital(entry) : entry[0]]
  })

export const RESULT_KINDS = optionsOf(RESULTS)
export const TRAIT_KINDS = optionsOf(TRAITS)

export const blankResult = (kind: Result['kind'], on: Outcome) =>
  ({ kind, on, ...structuredClone(RESULTS[kind][1]) }) as Result
export const blankTrait = (kind: Trait['kind']) => ({ kind, ...structuredClone(TRAITS[kind][1]) }) as Trait
