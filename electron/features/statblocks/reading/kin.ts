// The other features of a stat block, as a text names them. What is found is kept as a link.
import type { Activity } from '../../../../shared/activity'
import type { Feature } from '../../../../shared/statblock'
import { bareName } from '../../../../shared/words'

export interface Kin {
  /** The one of that name that can be run. */
  called(words: string): Feature | undefined
  /** The same, or else the only attack whose name ends so: "stinger" for Tail Stinger. */
  meant(words: string): Feature | undefined
  /** The actions that are attacks, of one kind or of any. */
  attacks(mode?: string): Feature[]
}

/** "Claws", "claw" and "its claws" are one name, as are "hoof" and "hooves". */
const stemOf = (words: string) =>
  words
    .toLowerCase()
    .replace(/’/g, "'")
    .replace(/^(?:its|his|her|their|the) /, '')
    .replace(/ves$/, 'f')
    .replace(/e?s$|e$/, '')

export function kinAmong(features: Feature[], activitiesOf: (feature: Feature) => Activity[]): Kin {
  const runs = (feature: Feature) => activitiesOf(feature).length > 0
  const actionsFirst = [...features].sort((a, b) => Number(b.section === 'action') - Number(a.section === 'action'))
  const stem = (feature: Feature) => stemOf(bareName(feature.name))
  const called = (words: string) => actionsFirst.find((feature) => stem(feature) === stemOf(words) && runs(feature))
  const attacks = (mode?: string) =>
    features.filter((feature) => {
      const attack = feature.section === 'action' && activitiesOf(feature)[0]?.attack
      return attack && (!mode || attack.mode === 'either' || attack.mode === mode.toLowerCase())
    })
  function meant(words: string) {
    const ending = attacks().filter((feature) => stem(feature).endsWith(` ${stemOf(words)}`))
    return called(words) ?? (ending.length === 1 ? ending[0] : undefined)
  }
  return { called, meant, attacks }
}
