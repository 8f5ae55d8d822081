// A monster of the GM's own that is corrected after it has been used.
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { blankStatBlock } from '../../shared/blank'
import { deleteMonsters } from './monster-copies'
import { Desk, tempFolder } from './testing'
import { exportCampaign, importCampaign } from './transfer'

const crab = { ...blankStatBlock('crab', 'Pump Crab'), hp: 12 }
const put = (desk, block) => desk.data.library.change({ monsters: { put: [block] } })

describe.each(['open', 'closed'])('in an encounter of a campaign that is %s', (standing) => {
  async function corrected() {
    const desk = await Desk.withCampaign()
    const { id } = desk
    await put(desk, crab)
    desk.run({ type: 'encounter.create', encounter: 'tank', name: 'Tank' })
    desk.run({ type: 'encounter.add', encounter: 'tank', block: 'crab' })
    desk.hit(1, 2)
    desk.history.undo()
    if (standing === 'closed') await desk.start('Another')
    await put(desk, { ...crab, hp: 30 })
    return { desk, id }
  }

  function expectCorrected(desk) {
    desk.history.redo()
    expect(desk.jim.hp).toBe(997)
    desk.history.undo()
    desk.history.undo()
    expect(desk.jim.hp).toBe(1000)
    desk.run({ type: 'encounter.start', encounter: 'tank', fight: false })
    expect(Object.values(desk.history.state.creatures).at(-1)).toMatchObject({ name: 'Pump Crab', hp: 30 })
  }

  test('it travels in an export', async () => {
    const { desk, id } = await corrected()
    const file = join(tempFolder(), 'away.leadscreen')
    await exportCampaign(desk.data, id, file)
    const other = new Desk()
    await other.campaigns.open(await importCampaign(other.data, file))
    expectCorrected(other)
  })

  test('it outlasts being deleted', async () => {
    const { desk, id } = await corrected()
    await deleteMonsters(desk.data, ['crab'])
    await desk.kill()
    await desk.campaigns.open(id)
    expect(desk.data.bestiary.block('crab')).toBeUndefined()
    expectCorrected(desk)
  })
})

test('a pack follows it, and its undo, but not another monster with its id', async () => {
  const desk = new Desk()
  const { library } = desk.data
  const packOf = (id, monster) => ({ id, pack: { name: id, monsters: [monster] } })
  const [mine, theirs] = [packOf('mine', crab), packOf('theirs', { ...crab, hp: 99 })]
  await library.change({ monsters: { put: [crab] }, packs: { put: [mine, theirs] } })
  const ticket = await put(desk, { ...crab, hp: 30, portrait: `${'a'.repeat(32)}.png` })
  expect(library.packs.all()).toEqual([packOf('mine', { ...crab, hp: 30 }), theirs])
  await library.undo(ticket)
  expect(library.packs.all()).toEqual([mine, theirs])
})
