import { expect, test } from 'vitest'
import { merged } from './merged'

test('what befalls several at once is one line, which names each of them once', () => {
  const coming = ['Ann', 'Ann', 'Bo'].map((name) => ({ at: 60, creature: name, text: 'Bow spell ends' }))
  expect(merged(coming, (id) => id)).toMatchObject([{ names: ['Ann', 'Bo'], text: 'Bow spell ends' }])
})
