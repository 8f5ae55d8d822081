import { expect, test } from 'vitest'
import { cellsOf, hasSpace } from '../../../shared/map/cells'
import { atTable } from '../../core/creatures/roster'
import { play } from '../../core/engine/engine'
import { mapInUse, placeOf } from '../../features/map/maps'
import { allPages, written } from '../../features/prep/notebook/notebook'
import { playScript } from '../../script/script'
import { srdLibrary } from '../../script/testing'
import { MemoryHistory } from '../../table/memory'
import { Table } from '../../table/table'
import { body } from '../big-beasties/rule'
import { rulebookOf } from '../registry'
import { sampleCampaign } from '.'

test('the sample has a party, zones and a many-part boss, and one command starts its fight', () => {
  const state = sampleCampaign(srdLibrary)
  const creatures = Object.values(state.creatures)
  const boss = creatures.find(({ name }) => name === 'Sluice Mother')!
  expect(creatures.filter(({ kind }) => kind === 'pc')).toHaveLength(4)
  expect(boss.publicName).toBe('Thing in the tank')
  expect(body.of(boss).pools.map(({ name, hp }) => `${name} ${hp}`)).toEqual([
    'Body 72',
    'Pincer 32',
    'Tail 36',
    'Gland 28',
  ])
  expect(Object.values(state.zones).map(({ levels }) => levels['radiation-5e'])).toEqual([
    undefined,
    'low',
    undefined,
    undefined,
    'heavy',
  ])
  expect(state.due).toEqual({})

  const deps = { dice: () => 1, library: srdLibrary, rulebook: rulebookOf, events: () => [] }
  const { fight } = play(state, [{ type: 'fight.start' }], deps).state
  expect([fight.round, state.creatures[fight.active!]?.name]).toEqual([1, 'Juno'])
})

test('its adventure plays through: each room stays dark until its door opens, and then does what its key says', () => {
  const table = new Table(new MemoryHistory(sampleCampaign(srdLibrary)), { dice: () => 1, library: srdLibrary })
  const play = (...lines: string[]) => playScript(lines.join('\n'), table, () => {})
  const sees = (...at) => hasSpace(cellsOf(mapInUse(table.world).revealed), { at, side: 1 })
  const page = () => allPages(table.world)[written.of(table.world).opened.page].title
  expect([page(), sees(3, 3), sees(20, 5), sees(21, 10)]).toEqual(['Gantry', false, false, false])
  expect(Object.values(table.world.state.creatures).filter(({ fogged }) => fogged)).toEqual([])

  play('door open 3 6', 'put 3 4 @party')
  expect([page(), sees(14, 1), sees(20, 5)]).toEqual(['Filter hall', true, false])
  expect(Object.values(table.world.state.due).map(({ dc }) => dc)).toEqual([13, 13, 13, 13])

  play('door open 15 3', 'put 16 5 @party')
  const [offer] = Object.values(table.world.state.offers)
  expect([page(), offer.text]).toEqual(['Pump room', 'The nest: 3 × Softshell'])
  const { added } = table.run([{ type: 'offer.answer', offer: offer.id, choice: 'table' }])
  expect(added.map((id) => placeOf(table.world, id).at.join())).toEqual(['19,5', '22,5', '25,2'])
})

test('the boss stays out of the nest’s fight, and is offered again in her tank', () => {
  const table = new Table(new MemoryHistory(sampleCampaign(srdLibrary)), { dice: () => 1, library: srdLibrary })
  const play = (...lines: string[]) => playScript(lines.join('\n'), table, () => {})
  const take = (text, choice) => {
    const offer = Object.values(table.world.state.offers).find((one) => one.text.startsWith(text))
    table.run([{ type: 'offer.answer', offer: offer.id, choice }])
  }
  const foes = () => [
    ...new Set(atTable(table.world).flatMap(({ kind, family }) => (kind === 'monster' ? family : []))),
  ]

  play('rolls auto', 'put 16 5 @party')
  take('The nest', 'fight')
  expect([table.world.state.fight.round, foes()]).toEqual([1, ['Softshell']])

  play('dmg 99 @softshell1 @softshell2 @softshell3', 'end', 'put 16 10 @party')
  take('Waiting here', 'resume')
  expect(foes()).toEqual(['Sluice Mother', 'Skitterling'])
})
