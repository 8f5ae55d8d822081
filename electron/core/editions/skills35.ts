import type { Ability } from '../../../shared/basics'

const BY_ABILITY: Record<Ability, string> = {
  str: 'climb, jump, swim',
  dex: 'balance, escape artist, hide, move silently, open lock, ride, sleight of hand, tumble, use rope',
  con: 'concentration',
  int: 'appraise, craft, decipher script, disable device, forgery, knowledge, search, spellcraft',
  wis: 'heal, listen, profession, sense motive, spot, survival',
  cha: 'bluff, diplomacy, disguise, gather information, handle animal, intimidate, perform, use magic device',
}

export const SKILLS_35: Record<string, Ability> = Object.fromEntries(
  Object.entries(BY_ABILITY).flatMap(([ability, skills]) =>
    skills.split(', ').map((skill) => [skill, ability as Ability]),
  ),
)

/** What a check with one of these skills also counts as, so that an effect written for 5e holds in 3.5e. */
export const COUNTERPARTS: Partial<Record<string, { skill?: string; tag?: string }>> = {
  balance: { skill: 'acrobatics', tag: 'balance' },
  bluff: { skill: 'deception' },
  climb: { skill: 'athletics', tag: 'climb' },
  diplomacy: { skill: 'persuasion' },
  'handle animal': { skill: 'animal handling' },
  heal: { skill: 'medicine' },
  hide: { skill: 'stealth' },
  intimidate: { skill: 'intimidation' },
  jump: { skill: 'athletics', tag: 'jump' },
  listen: { skill: 'perception', tag: 'hearing' },
  'move silently': { skill: 'stealth' },
  'open lock': { tag: 'fine tools' },
  perform: { skill: 'performance' },
  search: { skill: 'investigation' },
  'sense motive': { skill: 'insight' },
  spot: { skill: 'perception', tag: 'sight' },
  swim: { skill: 'athletics' },
  tumble: { skill: 'acrobatics' },
}
