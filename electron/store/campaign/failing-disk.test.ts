// A disk that fails during play.
import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { newCampaign } from '../../core/engine/state'
import { RETRY_MS } from '../health'
import { Desk, filesIn, standing, tempFolder, whileReadOnly, withRoomFor } from '../testing'
import { exportCampaign, importCampaign } from '../transfer'

/** What the next start would find if the app were killed now. */
async function afterKill(desk) {
  const root = tempFolder()
  // Not cpSync, which in Node 22 on Windows mishandles paths outside ASCII.
  for (const name of readdirSync(desk.root, { recursive: true }).filter((name) => /\.jsonl?$/.test(name))) {
    mkdirSync(dirname(join(root, name)), { recursive: true })
    writeFileSync(join(root, name), readFileSync(join(desk.root, name)))
  }
  const next = new Desk(root)
  await next.campaigns.resume()
  return next
}

test('a command is in the journal when it returns', async () => {
  const desk = await Desk.withCampaign()
  desk.hit(1, 2, 4)
  desk.history.undo()
  const before = standing(desk.history)
  expect(standing((await afterKill(desk)).history)).toEqual(before)
})

describe.runIf(process.platform === 'linux')('a full disk', () => {
  test('is told at once; play and undo go on; and all is saved unasked once there is room', async () => {
    const desk = await Desk.withCampaign()
    await withRoomFor(statSync(desk.paths.journal).size + 50, async () => {
      desk.hit(1)
      expect(desk.status.unsaved).toEqual([expect.stringMatching(/^The campaign cannot be saved: the disk/)])
      desk.hit(2)
      desk.run({ type: 'session.end' })
      desk.hit(4, 8)
      desk.history.undo()
      expect(await desk.history.journal.settle()).toBe(false)
    })
    await vi.waitFor(() => expect(desk.status.unsaved).toEqual([]), 3 * RETRY_MS)
    const next = await afterKill(desk)
    expect([next.jim.hp, next.status.reports]).toEqual([993, []])
    expect(standing(next.history)).toEqual(standing(desk.history))
  })

  test('leaves the last good snapshot in place', async () => {
    const desk = await Desk.withCampaign()
    await desk.restart()
    const { snapshot } = desk.paths
    const good = readFileSync(snapshot)
    desk.hit(1)
    await withRoomFor(100, () => desk.data.close())
    expect(readFileSync(snapshot)).toEqual(good)
    await desk.restart()
    expect([desk.jim.hp, desk.status.reports]).toEqual([999, []])
  })

  test('refuses a new campaign, a backup and an export, and leaves no part of them', async () => {
    const desk = await Desk.withCampaign()
    const elsewhere = tempFolder()
    const file = join(elsewhere, 'old.leadscreen')
    writeFileSync(file, 'an older export')
    await withRoomFor(100, async () => {
      await expect(desk.campaigns.create(newCampaign('B'))).rejects.toThrow(/^The campaign was not created: the disk/)
      await expect(desk.campaigns.backUp(desk.id, 'asked')).rejects.toThrow(/^The backup was not made: the disk/)
      await expect(exportCampaign(desk.data, desk.id, file)).rejects.toThrow(/^old.leadscreen was not saved: the disk/)
    })
    expect([desk.campaigns.list().campaigns.length, desk.campaigns.backups(desk.id)]).toEqual([1, []])
    expect(filesIn(elsewhere)).toEqual({ 'old.leadscreen': 'an older export' })
  })

  test('does not keep unsaved changes out of an export', async () => {
    const desk = await Desk.withCampaign()
    desk.hit(...Array(30).fill(1))
    const file = join(tempFolder(), 'rescue.leadscreen')
    await withRoomFor(statSync(desk.paths.journal).size + 50, async () => {
      desk.hit(100, 200)
      await exportCampaign(desk.data, desk.id, file)
      await expect(desk.campaigns.delete(desk.id)).rejects.toThrow(/not saved yet/)
    })
    const other = new Desk()
    await other.campaigns.open(await importCampaign(other.data, file))
    expect([other.jim.hp, other.status.reports]).toEqual([670, []])
    expect(standing(other.history)).toEqual(standing(desk.history))
  })

  test('does not lose the changes of a campaign that is left for another', async () => {
    const desk = await Desk.withCampaign()
    const [first, second] = [desk.id, await desk.campaigns.create(newCampaign('B'))]
    await withRoomFor(statSync(desk.paths.journal).size, async () => {
      desk.hit(1)
      await desk.campaigns.open(second)
      expect(desk.status.unsaved).toHaveLength(1)
    })
    await desk.restart()
    await desk.campaigns.open(first)
    expect(desk.jim.hp).toBe(999)
  })
})

test.skipIf(process.platform === 'win32')('a read-only folder opens, plays, and is saved once it can be', async () => {
  const desk = await Desk.withCampaign()
  await desk.data.close()
  await whileReadOnly(desk.root, async () => {
    await desk.restart()
    expect(desk.status.unsaved).toEqual([expect.stringMatching(/cannot be saved: Leadscreen is not allowed/)])
    desk.hit(1, 2)
    desk.history.undo()
    await expect(desk.campaigns.create(newCampaign('B'))).rejects.toThrow(/not allowed/)
    await desk.history.journal.settle()
  })
  await desk.history.journal.settle()
  expect(desk.status.unsaved).toEqual([])
  expect((await afterKill(desk)).jim.hp).toBe(999)
})

// Windows does not let a folder with an open file be moved.
describe.skipIf(process.platform === 'win32')('a folder that vanishes in play', () => {
  test('is written again, with earlier game sessions from the last backup', async () => {
    const desk = await Desk.withCampaign()
    desk.hit(1)
    desk.run({ type: 'session.end' })
    desk.hit(2)
    await desk.campaigns.backUp(desk.id, 'asked')
    rmSync(desk.paths.folder, { recursive: true })
    desk.hit(4)
    expect(desk.status.reports).toEqual([expect.stringMatching(/removed or changed during play/)])
    expect((await afterKill(desk)).jim.hp).toBe(993)
    await desk.restart()
    expect(desk.status.reports).toEqual([])
    while (desk.jim.hp < 1000) desk.history.undo()
    expect(desk.history.state.session).toBe(1)
  })

  test('with the whole data folder, keeps the campaign, the library and the settings', async () => {
    const desk = await Desk.withCampaign()
    await desk.data.library.change({ packs: { put: [{ id: 'mine' }] } })
    await desk.data.settings.save({ theme: 'light' })
    desk.hit(1)
    rmSync(desk.root, { recursive: true })
    desk.hit(2)
    await desk.restart()
    expect([desk.jim.hp, desk.data.library.packs.all(), desk.data.settings.value.theme]).toEqual([
      997,
      [{ id: 'mine' }],
      'light',
    ])
  })

  test('between two game sessions is noticed too', async () => {
    const desk = await Desk.withCampaign()
    desk.hit(1)
    desk.run({ type: 'session.end' })
    await desk.history.journal.settle()
    rmSync(desk.paths.folder, { recursive: true })
    desk.hit(2)
    expect(desk.status.reports).toEqual([expect.stringMatching(/removed or changed during play/)])
    await desk.restart()
    while (desk.jim.hp < 1000) desk.history.undo()
  })

  test('for good can still be exported as it stands', async () => {
    const desk = await Desk.withCampaign()
    desk.run({ type: 'session.end' })
    desk.hit(1)
    await desk.restart()
    rmSync(desk.root, { recursive: true })
    writeFileSync(desk.root, '')
    desk.hit(2)
    const file = join(tempFolder(), 'rescue.leadscreen')
    await exportCampaign(desk.data, desk.id, file)
    const other = new Desk()
    await other.campaigns.open(await importCampaign(other.data, file))
    expect(other.jim.hp).toBe(997)
  })

  test('just before the app is closed, is written again', async () => {
    const desk = await Desk.withCampaign()
    desk.hit(1)
    await desk.restart()
    await desk.history.journal.settle()
    rmSync(desk.paths.folder, { recursive: true })
    await desk.restart()
    expect(desk.jim.hp).toBe(999)
  })

  test('and comes back, as a drive does, takes what it missed', async () => {
    const desk = await Desk.withCampaign()
    desk.hit(1)
    await desk.history.journal.settle()
    const away = join(tempFolder(), 'away')
    renameSync(desk.root, away)
    // Nothing can be made at a path that is a file, as nothing can on a drive that is not there.
    writeFileSync(desk.root, '')
    desk.hit(2, 4)
    expect(desk.status.unsaved).toHaveLength(1)
    await desk.history.journal.settle()
    rmSync(desk.root)
    renameSync(away, desk.root)
    await desk.history.journal.settle()
    expect(desk.status).toEqual({ unsaved: [], reports: [] })
    expect(standing((await afterKill(desk)).history)).toEqual(standing(desk.history))
  })
})

test('a journal that another program overwrites in play is set aside, and play goes on', async () => {
  const desk = await Desk.withCampaign()
  desk.hit(1)
  writeFileSync(desk.paths.journal, 'from a sync tool\n')
  desk.hit(2)
  expect(Object.values(filesIn(join(desk.paths.folder, 'damaged')))).toEqual(['from a sync tool\n'])
  expect((await afterKill(desk)).jim.hp).toBe(997)
})

test('a journal that another program adds to in play keeps all of its own lines, and one copy is set aside', async () => {
  const desk = await Desk.withCampaign()
  desk.hit(1)
  const { journal, folder } = desk.paths
  appendFileSync(journal, 'from a sync tool\n')
  desk.hit(2, 4)
  await desk.restart()
  expect([desk.jim.hp, desk.status.unsaved]).toEqual([993, []])
  expect(Object.keys(filesIn(join(folder, 'damaged')))).toHaveLength(1)
  while (desk.jim.hp < 1000) desk.history.undo()
})
