// A typed condition, read the same way in the condition form and in the command bar.

export const EXHAUSTION = 'exhaustion'

const plainly = (text: string) => text.toLowerCase().replace(/[\s-]/g, '')

/** The one that is named in full, or else each that starts so. */
export function conditionsCalled(typed: string, names: readonly string[]): string[] {
  const wanted = plainly(typed)
  if (!wanted) return []
  const exact = [EXHAUSTION, ...names].find((name) => plainly(name) === wanted)
  if (exact) return [exact]
  const starting = names.filter((name) => plainly(name).startsWith(wanted))
  // “exh” means the levels, and not the house rules’ “exhausted”, which is three of them.
  return wanted.length > 1 && starting.includes(EXHAUSTION) ? [EXHAUSTION] : starting
}

export const isNamedInFull = (typed: string, name: string): boolean => plainly(typed) === plainly(name)

/** The name of the tag that only carries a note. */
export const REMINDER = 'Reminder'
