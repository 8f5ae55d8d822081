import { expect, test } from 'vitest'
import type { Card } from '../../../shared/views/gm'
import { cardsShown } from './cards'
import { merged } from './merged'

const card = (id: string, rolls: number) => ({ id, rolls: Array(rolls).fill({}), offers: [{}] }) as Card

test('a crowd of choices hides neither a roll nor the newest choice', () => {
  const cards = [card('a', 0), card('b', 0), card('roll', 1), card('c', 0), card('d', 0)]
  expect(cardsShown(cards, 2).map(({ card }) => card.id)).toEqual(['roll', 'c', 'd'])
  expect(cardsShown(cards, 22)).toHaveLength(5)
})

test('what befalls several creatures at one moment is one line', () => {
  const coming = [
    { at: 60, creature: 'Ann', text: 'save' },
    { at: 60, creature: 'Bo', text: 'save' },
    { at: 90, creature: 'Cy', text: 'save' },
  ]
  expect(merged(coming, (id) => id)).toEqual([
    { at: 60, names: ['Ann', 'Bo'], text: 'save' },
    { at: 90, names: ['Cy'], text: 'save' },
  ])
})
