import { refuse } from '../../../shared/refusal'
import type { Line } from '../../core/engine/line'
import { mutationsOf } from './effects'
import { mutations } from './rule'
import { MUTATIONS, titleOf } from './tables'

const KEYS = [...MUTATIONS.keys()]
const NAMES = KEYS.map((key) => key.replaceAll('-', ' '))

/** The latest mutation, of those with the name if one is given; and the first of that name, which is the one that works. */
function own(line: Line) {
  const creature = line.one()
  const key = line.choice(KEYS)
  const all = mutationsOf(creature).filter(({ mutation }) => !key || mutation === key)
  const missing = key ? `does not have ${titleOf({ mutation: key })}` : 'has no mutation'
  const latest = all.at(-1) ?? refuse(`${creature.name} ${missing}.`)
  const working = (key && all.find(({ repeated }) => !repeated)) || latest
  return {
    latest: { creature: creature.id, which: latest.id },
    first: { creature: creature.id, which: working.id },
  }
}

mutations.verb({
  words: ['mutate'],
  usage: 'mutate @jim · positive · nuked · damage resistance fire',
  help: 'Rolls a mutation, or gives the one that you name',
  suggest: () => ['negative', 'positive', ...NAMES],
  parse: (line) => {
    const creatures = line.ids()
    const mutation = line.choice(KEYS)
    if (mutation) return { type: 'mutation.gain', creatures, mutation, choice: line.rest() || undefined }
    const table = line.choice(['negative', 'positive'] as const)
    if (line.words.length > 0) line.lacks('a mutation’s name, such as nuked')
    return { type: 'mutation.gain', creatures, table }
  },
})

const DEEDS = ['use', 'reroll', 'remove', 'set'] as const

mutations.verb({
  words: ['mutation'],
  usage: 'mutation use telekinesis @jim · reroll · remove · set',
  help: 'Uses, rerolls or removes a mutation, or sets its damage type, cantrip or uses left',
  suggest: () => [...DEEDS, ...NAMES],
  parse: (line) => {
    const deed = line.oneOf(DEEDS)
    const { first, latest } = own(line)
    if (deed === 'use') return { type: 'mutation.use', ...first }
    if (deed !== 'set') return { type: `mutation.${deed}`, ...latest }
    const usesLeft = line.number()
    if (usesLeft !== undefined) return { type: 'mutation.edit', ...first, usesLeft }
    return {
      type: 'mutation.edit',
      ...latest,
      choice: line.rest() || line.lacks('a damage type, a cantrip or a number of uses'),
    }
  },
})
