import { expect, test } from 'vitest'
import { script, srdLibrary } from '../../script/testing'
import { MemoryHistory } from '../../table/memory'
import { Table } from '../../table/table'
import { encounters } from './encounters'

test('an encounter that waited at the table in format 1 keeps its zone, and follows the builder', () => {
  const encounter = 'ambush'
  const t = script('rules radiation-5e\nzone Pit low')
  t.run(
    { type: 'encounter.create', encounter, name: 'Ambush' },
    { type: 'encounter.add', encounter, block: 'srd:goblin', count: 2 },
    { type: 'encounter.start', encounter, fight: false },
  )
  const old = JSON.parse(JSON.stringify(t.world.state))
  const { prep } = old.records
  delete prep.staged[old.fight.id][encounter].rows
  const [row] = prep.encounters[encounter].rows
  prep.encounters[encounter].zones = [{ id: 'z99', name: 'Pit', levels: { 'radiation-5e': 'low' }, party: false }]
  row.zone = 'z99'

  encounters.campaign(old)
  const table = new Table(new MemoryHistory(old), { dice: () => 20, library: srdLibrary })
  table.run([{ type: 'encounter.row', encounter, row: row.id, hidden: true }])
  const pit = Object.keys(t.world.state.zones)
  expect(Object.keys(table.world.state.zones)).toEqual(pit)
  expect(Object.values(table.world.state.creatures)).toMatchObject(Array(2).fill({ hidden: true, zones: pit }))
})
