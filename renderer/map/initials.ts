const firstLetter = (word: string) => [...word][0]?.toUpperCase() ?? ''

/** What a token without a portrait says: "G3" for Goblin 3, "RD" for Red Dragon, and "Ma" for Mara. */
export function initialsOf(name: string): string {
  const words = name.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}'’]*/gu) ?? []
  const [first = '?'] = words
  const last = words.at(-1) ?? ''
  if (words.length < 2) return firstLetter(first) + ([...first][1] ?? '')
  return firstLetter(first) + (/^\d+$/.test(last) ? last : firstLetter(last))
}
