// A journal file that has been removed.
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { KEEP } from '../backups'
import { Desk, standing } from '../testing'

const reports = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern))

/** Hits of 1, 2 and 4, each in a game session and a file of its own. The first two have been backed up. */
async function inThirdSession() {
  const desk = await Desk.withCampaign()
  const files = []
  for (const amount of [1, 2, 4]) {
    desk.hit(amount)
    files.push(desk.paths.journal)
    if (amount < 4) desk.run({ type: 'session.end' })
    await desk.campaigns.open(desk.id)
  }
  return { desk, files }
}

test('an old one is put back from a backup, and undo passes through it', async () => {
  const { desk, files } = await inThirdSession()
  const before = standing(desk.history)
  await desk.restart(() => rmSync(files[1]))
  expect(desk.status.reports).toEqual(reports(/: Part of its journal was missing \(session 2\), and has been put back/))
  expect(standing(desk.history)).toEqual(before)
  while (desk.jim.hp < 1000) desk.history.undo()
})

test('an old one that no backup has is told of once, and the present is whole', async () => {
  const { desk, files } = await inThirdSession()
  await desk.restart(() =>
    [files[0], files[1], `${desk.root}/backups`].map((path) => rmSync(path, { recursive: true })),
  )
  expect([desk.jim.hp, desk.status.reports]).toEqual([
    993,
    reports(/: Part of its journal is missing \(sessions 1 and 2\), and could not/),
  ])
  await desk.restart()
  expect([desk.jim.hp, desk.status.reports]).toEqual([993, []])
})

test('one that goes during play is put back before the backups that have it are rotated away', async () => {
  const { desk, files } = await inThirdSession()
  const bytes = readFileSync(files[0])
  rmSync(files[0])
  for (let made = 0; made <= KEEP.others; made++) await desk.campaigns.backUp(desk.id, 'asked')
  expect(desk.status.reports).toEqual(reports(/was missing \(session 1\)/))
  expect(readFileSync(files[0])).toEqual(bytes)
})

test.each([
  ['comes back from a backup', true, 985, /put back.*newest part/],
  ['is told of, if no backup has it', false, 993, /is missing \(session 3\).*newest part/],
])('the newest, after a kill, %s', async (_, backedUp, hp, report) => {
  const { desk, files } = await inThirdSession()
  await desk.restart()
  const { snapshot } = desk.paths
  const early = readFileSync(snapshot)
  desk.hit(8)
  if (backedUp) await desk.campaigns.backUp(desk.id, 'asked')
  await desk.restart(() => [writeFileSync(snapshot, early), rmSync(files[2])])
  expect([desk.jim.hp, desk.status.reports]).toEqual([hp, reports(report)])
  desk.hit(100)
  await desk.restart()
  expect([desk.jim.hp, desk.status.reports]).toEqual([hp - 100, []])
})

test('the snapshot lists a new one without waiting for a lull', async () => {
  const { desk } = await inThirdSession()
  await expect.poll(() => JSON.parse(readFileSync(desk.paths.snapshot, 'utf8')).data.files).toHaveLength(3)
})

test('play that a restore replaced does not come back with it', async () => {
  const { desk, files } = await inThirdSession()
  const backup = await desk.campaigns.backUp(desk.id, 'asked')
  desk.hit(100)
  await desk.campaigns.backUp(desk.id, 'asked')
  await desk.campaigns.restore(desk.id, backup)
  await desk.restart(() => rmSync(files[2]))
  expect([desk.jim.hp, desk.status.reports]).toEqual([993, reports(/has been put back/)])
})
