import { expect, test } from 'vitest'
import { readLasting } from '../../../shared/words'
import { readStatus, statusCommand, type StatusDraft } from './status'

test.each([
  ['', {}],
  ['3', { rounds: 3 }],
  ['3 rounds', { rounds: 3 }],
  ['10m', { seconds: 600 }],
  ['1h30m', { seconds: 5400 }],
  ['1m 2r', { rounds: 12 }],
  ['2 hours', { seconds: 7200 }],
  ['0', undefined],
  ['soon', undefined],
])('%j lasts %j', (text, lasting) => {
  expect(readLasting(text)).toEqual(lasting)
})

const blank: StatusDraft = {
  name: '',
  lasts: '',
  edge: '',
  turnOf: 'b',
  saveEdge: 'end',
  heldBy: '',
  changes: [],
}

test.each<Partial<StatusDraft>>([{ saveAbility: 'wis' }, { lasts: 'soon' }])(
  'a blank is never taken for zero: %j',
  (draft) => expect(statusCommand({ ...blank, ...draft }, 'held', ['a'])).toBeUndefined(),
)

const CONDITIONS = ['exhausted', 'exhaustion', 'flat-footed', 'helpless', 'paralyzed', 'poisoned']

test.each([
  ['poi 3', { type: 'status.add', name: 'poisoned', rounds: 3 }],
  ['Poisoned 1h 30m', { name: 'poisoned', seconds: 5400 }],
  ['flat footed', { name: 'flat-footed' }],
  ['Help', { name: 'Help' }],
  ['exh', { type: 'exhaustion.add' }],
  ['exhausted', { name: 'exhausted' }],
  ['exhaustion 2', { type: 'exhaustion.set', level: 2 }],
  ['exhaustion 0', { type: 'exhaustion.set', level: 0 }],
  ['p', undefined],
])('%j in the first field', (text, expected) => {
  const { name, time } = readStatus(text, CONDITIONS)
  expect(statusCommand({ ...blank, lasts: time }, name, ['a'])).toEqual(expected && expect.objectContaining(expected))
})
