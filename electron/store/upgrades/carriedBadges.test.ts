import { expect, test } from 'vitest'
import { display } from '../../features/display/display'
import { carriedBadges } from './carriedBadges'

test('a past session’s badges read as they did: radiation is named, and hero points are not listed twice', () => {
  const badges = [
    { label: '3', icon: 'star' },
    { label: 'Heavy', icon: 'radiation', players: 'Irradiated' },
    { label: 'Prone' },
  ]
  const event = { rule: display.id, type: 'parted', data: { creatures: [{ badges }] } }
  carriedBadges.event(event)
  expect(event.data.creatures[0].badges).toEqual([
    { label: 'Radiation: Heavy', players: 'Irradiated' },
    { label: 'Prone' },
  ])
})
