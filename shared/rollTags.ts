// What a save can be against, and what a check can be about. Effects match on these tags.
import type { Ability } from './basics'

export interface RollTag {
  tag: string
  label: string
  /** Other words for it, in a typed line or a stat block. */
  words?: string[]
  /** Only these checks can be about it. */
  skill?: string
  abilities?: Ability[]
}

export const SAVE_TAGS: RollTag[] = [
  { tag: 'magic', label: 'Magic', words: ['magical', 'magically', 'spell'] },
  { tag: 'poison', label: 'Poison', words: ['poisoned'] },
  { tag: 'frightened', label: 'Fear', words: ['fear'] },
  { tag: 'blinded', label: 'Blinding', words: ['blinding', 'blindness'] },
  { tag: 'charmed', label: 'Charm', words: ['charm'] },
]

export const CHECK_TAGS: RollTag[] = [
  { tag: 'sight', label: 'Sight', words: ['see'], skill: 'perception' },
  { tag: 'hearing', label: 'Hearing', words: ['hear', 'listen', 'listening'], skill: 'perception' },
  { tag: 'balance', label: 'Balance', abilities: ['dex'] },
  { tag: 'climb', label: 'Climbing', words: ['climbing'], abilities: ['dex'] },
  { tag: 'jump', label: 'Jumping', words: ['jumping'], abilities: ['dex'] },
  { tag: 'fine tools', label: 'Fine tools', abilities: ['dex'] },
  { tag: 'two hands', label: 'Two hands', words: ['two handed'], abilities: ['str', 'dex'] },
]

export function tagsOffered({
  roll,
  ability,
  skill,
}: {
  roll: 'save' | 'check'
  ability: Ability
  skill?: string
}): RollTag[] {
  if (roll === 'save') return SAVE_TAGS
  return CHECK_TAGS.filter((one) => (!one.skill || one.skill === skill) && (one.abilities?.includes(ability) ?? true))
}

const wordsOf = (text: string) => ` ${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ')} `

/** The tags that a few words name. `others` are tags beyond the usual ones, such as a track's hazard. */
export function tagsIn(text: string, roll: 'save' | 'check', others: Iterable<string> = []): string[] {
  const said = wordsOf(text)
  const isSaid = (word: string) => said.includes(wordsOf(word))
  const usual = (roll === 'save' ? SAVE_TAGS : CHECK_TAGS).filter(({ tag, words = [] }) => [tag, ...words].some(isSaid))
  return [...new Set([...usual.map(({ tag }) => tag), ...[...others].filter(isSaid)])]
}
