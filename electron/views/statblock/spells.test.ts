import { expect, test } from 'vitest'
import { srdLibrary } from '../../script/testing'
import { effectOf, spellsByName } from './spells'

const cast = (name: string) => effectOf(spellsByName(srdLibrary.spells()).get(name)!, { dc: 15, bonus: 7, level: 9 })

test.each(['geas', 'bestow curse'])('%s deals no damage as it is cast', (name) => {
  expect(cast(name)).toMatchObject({ kind: 'save', ability: 'wis', damage: [] })
})

test('no save spares heat metal’s damage', () => {
  expect(cast('heat metal')).toMatchObject({ kind: 'damage', damage: [{ dice: '2d8', damageType: 'fire' }] })
})
