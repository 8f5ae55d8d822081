import page from '../../../docs/rules/mutations.md?raw'
import { note } from '../../core/creatures/changes'
import { pageEntry } from '../page'
import { blockChoices } from './choices'
import { effects } from './effects'
import { actions, badges, panel } from './panel'
import { mutations, record, REF } from './rule'
import { titleOf } from './tables'
import './verbs'

mutations.contribute({
  effects,
  badges,
  panel,
  actions,
  secrets: (creature) => record.of(creature).gained.map((one) => ({ secret: one.id, label: titleOf(one) })),
  facts: (creature) => (creature ? { mutations: record.of(creature).gained.map(titleOf) } : {}),
  forBlock: (creature) => {
    const { gained } = record.of(creature)
    return gained.length > 0
      ? gained.map(({ mutation, choice }) => ({ mutation, ...(choice && { choice }) }))
      : undefined
  },
  blockChoices,
  conditions: [
    {
      name: 'berserk',
      text: 'It attacks the nearest creature that it can see or hear, friend or foe, until the GM ends it.',
      changes: [note('Attacks the nearest creature, friend or foe')],
    },
  ],
  reference: [pageEntry(REF, page)],
})

export { mutations }
