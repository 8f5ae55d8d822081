import type { SpellOption } from '../../../shared/views/spells'

const wordsOf = (name: string) =>
  name
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu)
    ?.join(' ') ?? ''

export const spellCalled = (name: string, spells: readonly SpellOption[]): SpellOption | undefined =>
  spells.find((spell) => wordsOf(spell.name) === wordsOf(name))

/** Those that start with the text, and then those with a word that does. */
export function spellsMatching(text: string, spells: readonly SpellOption[]): SpellOption[] {
  const said = wordsOf(text)
  if (said.length < 2) return []
  const first = spells.filter(({ name }) => wordsOf(name).startsWith(said))
  return [...first, ...spells.filter((spell) => wordsOf(spell.name).includes(` ${said}`) && !first.includes(spell))]
}

/** Its whole name; or, in lower case, the start of just one. A word with a capital is otherwise a tag as it stands. */
export function spellMeant(
  text: string,
  spells: readonly SpellOption[],
  isCondition: boolean,
): SpellOption | undefined {
  const [only, rival] = spellsMatching(text, spells)
  const isStart = !isCondition && !rival && text === text.toLowerCase() && text.trim().length > 3
  return spellCalled(text, spells) ?? (isStart ? only : undefined)
}
