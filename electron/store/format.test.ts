import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Format } from './format'
import { Desk, filesIn, tempFolder } from './testing'
import { exportCampaign, importCampaign } from './transfer'
import { UPGRADES } from './upgrades'

/** A next format, whose upgrades would show if they ran twice. */
const next = {
  format: new Format([
    ...UPGRADES,
    [
      {
        campaign: (old) => ({ ...old, name: `${old.name}+` }),
        event: (old) => ({ ...old, at: old.at + 1 }),
        packs: (old) => ({ ...old, id: `${old.id}+` }),
      },
    ],
  ]),
}

test('an upgrade runs once, keeps the log readable, and is where undo stops', async () => {
  const desk = await Desk.withCampaign('Old')
  await desk.data.library.change({ packs: { put: [{ id: 'pack' }] } })
  desk.hit(1, 2)
  desk.history.undo()
  const times = desk.history.events(1).map(({ at }) => at + 1)
  await desk.restart(undefined, next)
  expect([desk.history.canUndo, desk.history.canRedo]).toEqual([false, false])
  desk.hit(4)
  await desk.restart(() => rmSync(desk.paths.snapshot), next)
  expect([desk.history.state.name, desk.jim.hp, desk.data.library.packs.all()]).toEqual([
    'Old+',
    995,
    [{ id: 'pack+' }],
  ])
  desk.history.undo()
  expect([desk.jim.hp, desk.history.canUndo]).toEqual([999, false])
  expect(desk.history.events(1).map(({ at }) => at)).toEqual(times)
})

test('older backups and exports are upgraded as they come in', async () => {
  const desk = await Desk.withCampaign('Old')
  const backup = await desk.campaigns.backUp(desk.id, 'asked')
  const file = join(tempFolder(), 'old.leadscreen')
  await exportCampaign(desk.data, desk.id, file)
  await desk.restart(undefined, next)
  await desk.campaigns.restore(desk.id, backup)
  expect(desk.history.state.name).toBe('Old+')
  const other = new Desk(undefined, next)
  await other.campaigns.open(await importCampaign(other.data, file))
  expect(other.history.state.name).toBe('Old+')
})

test('an older version refuses a newer journal, even with the snapshot gone', async () => {
  const desk = await Desk.withCampaign()
  await desk.restart(undefined, next)
  const [id, { snapshot, spare, folder }] = [desk.id, desk.paths]
  await desk.restart(() => [snapshot, spare].map((path) => rmSync(path)))
  const before = filesIn(folder)
  await expect(desk.campaigns.open(id)).rejects.toThrow(/newer version/)
  expect(filesIn(folder)).toEqual(before)
})

test('data that this version knows nothing of survives a load and a save', async () => {
  const desk = await Desk.withCampaign()
  const state = { ...desk.history.state, systems: { unknown: { deep: [1] } }, later: true }
  await desk.campaigns.open(await desk.campaigns.create(state))
  desk.hit(1)
  await desk.restart()
  expect(desk.history.state).toMatchObject({ systems: state.systems, later: true })
})
