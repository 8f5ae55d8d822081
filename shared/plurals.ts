const PLURALS: [RegExp, string][] = [
  [/$/, 's'],
  [/$/, 'es'],
  [/y$/, 'ies'],
  [/fe?$/, 'ves'],
  [/man$/, 'men'],
  [/us$/, 'i'],
]

/** Every way in which the word's plural might be spelled. */
export const pluralsOf = (one: string): string[] =>
  PLURALS.flatMap(([ending, many]) => (ending.test(one) ? one.replace(ending, many) : []))
