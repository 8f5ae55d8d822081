import { expect, test } from 'vitest'
import { renameLinked } from '../../../shared/links'
import { prepared } from '../../features/prep/prep'
import { script } from '../../script/testing'

const mover = (name, amount) => ({ name, when: { on: 'zone', every: 3600 }, results: [{ do: 'raise', amount }] })
const save = (t, ...movers) =>
  t.run({ type: 'homebrew.save', contents: { tracks: [{ id: 'rot', name: 'Rot', max: 50, movers }] } })

function planned() {
  const [t, movers] = [script('pc Jim hp 9'), [mover('Spores', 1), mover('Mire', 10)]]
  save(t, ...movers)
  const encounter = 'bog'
  t.run({ type: 'encounter.create', encounter, name: 'Bog' })
  t.run({ type: 'encounter.zone', encounter, levels: { 'track-rot': 'Spores' }, party: true })
  return { t, movers, levels: () => prepared.of(t.world).encounters[encounter].zones[0].levels }
}

test('zones keep a mover that is renamed and moved, and its clock runs on', () => {
  const { t, movers, levels } = planned()
  t.play('zone Pit spores', 'enter Pit @jim', 'wait 40m')
  const timers = t.creature('jim').timers
  renameLinked(movers[0], 'Dust')
  renameLinked(movers[1], 'Spores')
  save(t, ...movers.toReversed())
  expect(t.creature('jim').timers).toEqual(timers)
  t.play('zone Cellar dust')
  for (const zone of Object.values(t.world.state.zones)) expect(zone.levels).toEqual(levels())
})

test('an encounter’s zone lets go of a mover that is removed', () => {
  const { t, movers, levels } = planned()
  expect(save(t, movers[1]).notices.join()).toContain('no longer moves Rot')
  expect(levels()).toEqual({})
})
