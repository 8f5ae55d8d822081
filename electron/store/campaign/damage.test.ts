// What opening makes of files that were damaged while the app was closed.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { newStoreContext } from '../health'
import { Desk, filesIn, standing, tempFolder } from '../testing'
import { StoredCampaign } from './stored-campaign'

const kept = (desk) => Object.values(filesIn(join(desk.paths.folder, 'damaged')))
const edit = (path, change) => writeFileSync(path, change(readFileSync(path, 'latin1')), 'latin1')
const spoilLine = (index) => (text) =>
  text
    .split('\n')
    .map((line, at, lines) =>
      at === (index < 0 ? lines.length - 1 + index : index) ? line.replace('"at"', '"ta"') : line,
    )
    .join('\n')

/** As a kill leaves it: hits of 1, 2, 4 and 8 are in the journal, and not in the snapshot. */
async function killedAfterFourHits() {
  const desk = await Desk.withCampaign()
  await desk.restart()
  const { paths } = desk
  const snapshot = readFileSync(paths.snapshot)
  desk.hit(1, 2, 4, 8)
  await desk.data.close()
  writeFileSync(paths.snapshot, snapshot)
  return { desk, paths }
}

describe('a journal cut short', () => {
  test('at any byte of its last three lines, keeps each whole line and no part of another', async () => {
    const { paths } = await killedAfterFourHits()
    const whole = readFileSync(paths.journal)
    const ends = [...whole.toString('latin1').matchAll(/\n/g)].map(({ index }) => index).slice(-4)
    const context = newStoreContext()
    for (let length = ends[0] + 1; length <= whole.length; length++) {
      writeFileSync(paths.journal, whole.subarray(0, length))
      const { state } = await StoredCampaign.peek(paths.folder, context)
      const hits = ends.filter((end) => end <= length).length
      expect(Object.values(state.creatures)[0].hp, `cut at ${length}`).toBe(1000 - (2 ** hits - 1))
    }
  })

  test.each([
    [1, 985, []],
    [2, 993, [/After the End: Its last change was cut short/]],
    [200, 993, [/cut short/]],
  ])('by %i bytes, can be played on, and undone through', async (missing, hp, reports) => {
    const { desk, paths } = await killedAfterFourHits()
    const cut = readFileSync(paths.journal, 'latin1').slice(0, -missing)
    await desk.restart(() => edit(paths.journal, () => cut))
    expect(desk.jim.hp).toBe(hp)
    expect(desk.status.reports).toEqual(reports.map((report) => expect.stringMatching(report)))
    desk.hit(100)
    await desk.restart()
    expect([desk.jim.hp, desk.status.reports]).toEqual([hp - 100, []])
    while (desk.jim.hp < 1000) desk.history.undo()
    expect(readFileSync(paths.journal, 'latin1')).toBe(cut)
  })

  test('behind its snapshot, loses nothing of the present', async () => {
    const desk = await Desk.withCampaign()
    desk.hit(1, 2, 4)
    const { journal } = desk.paths
    await desk.restart(() => edit(journal, (text) => text.slice(0, -40)))
    expect(desk.jim.hp).toBe(993)
    expect(desk.status.reports).toEqual([expect.stringMatching(/end of its journal is missing or damaged/)])
    expect(() => desk.history.undo()).toThrow(/damaged or missing/)
    desk.hit(8)
    await desk.restart()
    desk.history.undo()
    expect(desk.jim.hp).toBe(993)
  })
})

describe('a snapshot', () => {
  test.each([
    ['empty', () => ''],
    ['cut', (text) => text.slice(0, text.length / 2)],
    ['garbage', () => '\0\xff\xfePK\x03'.repeat(99)],
    ['JSON of another shape', () => '{"format":1,"data":{"seq":4,"state":[]}}'],
    ['changed in one digit', (text) => text.replace('"hp": 993', '"hp": 893')],
  ])('that is %s is rebuilt from the journal, and kept', async (_, spoil) => {
    const desk = await Desk.withCampaign()
    desk.hit(1, 2)
    desk.run({ type: 'session.end' })
    desk.hit(4, 8)
    desk.history.undo()
    const before = standing(desk.history)
    const { snapshot } = desk.paths
    let spoiled
    await desk.restart(() => edit(snapshot, (text) => (spoiled = spoil(text))))
    expect(standing(desk.history)).toEqual(before)
    expect(desk.status.reports).toEqual([expect.stringMatching(/snapshot was damaged, and has been rebuilt/)])
    await desk.restart()
    expect([standing(desk.history), desk.status.reports, kept(desk)]).toEqual([before, [], [spoiled]])
  })

  test('that is gone is rebuilt from the journal', async () => {
    const desk = await Desk.withCampaign()
    desk.hit(1, 2)
    const [before, { snapshot }] = [standing(desk.history), desk.paths]
    await desk.restart(() => rmSync(snapshot))
    expect(standing(desk.history)).toEqual(before)
    expect(desk.status.reports).toEqual([expect.stringMatching(/snapshot was missing/)])
  })

  test('is enough by itself', async () => {
    const desk = await Desk.withCampaign()
    desk.hit(1, 2)
    const { journal } = desk.paths
    await desk.restart(() => rmSync(dirname(journal), { recursive: true }))
    expect(desk.status.reports).toEqual([expect.stringMatching(/journal is missing/)])
    desk.hit(4)
    await desk.restart()
    expect(desk.jim.hp).toBe(993)
  })
})

describe('a damaged line', () => {
  test('after the snapshot ends the replay, and what follows is set aside', async () => {
    const { desk, paths } = await killedAfterFourHits()
    await desk.restart(() => edit(paths.journal, spoilLine(-3)))
    expect(desk.jim.hp).toBe(999)
    expect(desk.status.reports).toEqual([expect.stringMatching(/the last 3 changes have been set aside/)])
    expect(kept(desk)).toEqual([readFileSync(paths.journal, 'latin1')])
    desk.hit(100)
    const after = standing(desk.history)
    await desk.restart()
    expect([standing(desk.history), desk.status.reports]).toEqual([after, []])
    await desk.restart(() => rmSync(paths.snapshot))
    expect(standing(desk.history)).toEqual(after)
  })

  test('before the snapshot costs one entry of the log, and stops undo there', async () => {
    const desk = await Desk.withCampaign()
    const [one, two, , all] = [1, 2, 4, 8].map((amount) => (desk.hit(amount), desk.history.events(1).length))
    const { journal } = desk.paths
    await desk.restart(() => edit(journal, spoilLine(-3)))
    expect(desk.jim.hp).toBe(985)
    expect(desk.history.events(1)).toHaveLength(all - (two - one))
    expect(desk.status.reports).toEqual([expect.stringMatching(/journal of session 1 is damaged/)])
    expect(kept(desk)).toEqual([readFileSync(journal, 'latin1')])
    desk.history.undo()
    desk.history.undo()
    expect(() => desk.history.undo()).toThrow(/damaged or missing/)
    expect(desk.jim.hp).toBe(997)
  })

  test.each([2, 3])('at the head of session %i is stepped over, even with both snapshots gone', async (session) => {
    const desk = await Desk.withCampaign()
    desk.hit(1)
    while (desk.history.state.session < session) desk.run({ type: 'session.end' })
    desk.hit(2, 4)
    const { journal, snapshot, spare } = desk.paths
    await desk.restart(() => {
      edit(journal, (text) => text.replace('"kind"', '"kinD"'))
      for (const path of [snapshot, spare]) rmSync(path)
    })
    expect(desk.jim.hp).toBe(993)
  })
})

test('with the snapshot gone, a damaged line of an earlier game session costs nothing of the present', async () => {
  const desk = await Desk.withCampaign()
  const journals = [1, 2, 4].map((amount) => {
    desk.run({ type: 'session.end' })
    desk.hit(amount, amount)
    return desk.paths.journal
  })
  desk.run({ type: 'session.end' })
  desk.hit(100)
  const { snapshot } = desk.paths
  await desk.restart(() => [rmSync(snapshot), edit(journals.at(-1), spoilLine(1))])
  expect(desk.jim.hp).toBe(886)
})

describe('a campaign that cannot be opened', () => {
  test.each([
    [
      'a newer snapshot',
      /newer version/,
      ({ snapshot }) => edit(snapshot, (text) => text.replace(/"format": ?\d+/, '"format":99')),
    ],
    [
      'nothing readable',
      /restore one of its backups/,
      ({ snapshot, spare, journal }) => [snapshot, spare, journal].map((path) => writeFileSync(path, 'x')),
    ],
    ['a folder for a snapshot', /cannot be read/, ({ snapshot }) => (rmSync(snapshot), mkdirSync(snapshot))],
  ])('with %s, is left as it is', async (_, why, spoil) => {
    const desk = await Desk.withCampaign()
    const { paths } = desk
    let before
    await desk.restart(() => (spoil(paths), (before = filesIn(paths.folder))))
    expect(desk.campaigns.current).toBeUndefined()
    expect(desk.status.reports).toEqual([expect.stringMatching(why)])
    expect(desk.campaigns.list().campaigns[0].problem).toBeTruthy()
    await desk.start('Another')
    await desk.data.close()
    expect(filesIn(paths.folder)).toEqual(before)
  })

  test('because its folder is empty says so', async () => {
    await expect(StoredCampaign.open(tempFolder(), newStoreContext())).rejects.toThrow(
      /Nothing of this campaign can be read/,
    )
  })
})
