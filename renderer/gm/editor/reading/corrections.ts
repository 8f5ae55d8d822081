// A GM's correction of how a feature was read.
import type { Choice, Reading } from '../../../../shared/activity'
import { linkTo, withNewId } from '../../../../shared/links'
import type { Feature } from '../../../../shared/statblock'
import { bareName } from '../../../../shared/words'

/** A choice that a multiattack can make, under its name. */
export interface Usable {
  choice: Choice
  name: string
}

export const copyOf = <Data>(data: Data, change?: (key: string, value: unknown) => unknown): Data =>
  JSON.parse(JSON.stringify(data, change)) as Data

/** Where each roll stood is no longer known, since the text has changed. */
export const forNewText = (reading: Reading): Reading =>
  copyOf(reading, (key, value) => (key === 'at' && Array.isArray(value) ? undefined : value))

/** A full attack names its own weapons, so the copy's correction must name the copy. */
export function duplicateOf(feature: Feature): Feature {
  const copy = withNewId(copyOf(feature))
  const choices = copy.correction?.reading.routines.flat().flatMap((step) => step.choices) ?? []
  for (const choice of choices) if (choice.feature === linkTo(feature)) choice.feature = linkTo(copy)
  return copy
}

export const isSameChoice = (one: Choice, other: Choice): boolean =>
  one.feature === other.feature && (one.activity ?? 0) === (other.activity ?? 0)

export function usablesIn(feature: Feature, reading: Reading | undefined): Usable[] {
  return (reading?.activities ?? []).map(({ name }, place) => ({
    choice: { feature: linkTo(feature), activity: place },
    name: name ?? (bareName(feature.name) || 'Unnamed'),
  }))
}
