// Storage grows with play, not with its square.
import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { displayState } from '../features/display/display'
import { playScript } from '../script/script'
import { seededDice } from '../table/dice'
import { Table, worldOf } from '../table/table'
import { Backups, KEEP } from './backups'
import { campaignFiles } from './campaign/campaign-files'
import { StoredCampaign } from './campaign/stored-campaign'
import { Desk, filesIn, tempFolder } from './testing'
import { exportCampaign } from './transfer'

const bytesIn = (folder) => Object.values(filesIn(folder)).reduce((sum, { length }) => sum + length, 0)
/** Random letters, which pack worse than any GM's notes. */
const lettersOf = (dice, length) => Array.from({ length }, () => 'abcdefghijklmnopqrstuvwxyz '[dice(27) - 1]).join('')

/** Short, since each step adds to what grows in proportion, and so would hide what does not. */
const FIGHT = 'add 3 goblin\nstart\ndmg 99 @goblin1 @goblin2 @goblin3\nend\n'

/** It opens thousands of files: seconds on Linux, and minutes under Wine. */
const SLOW_DISK_MS = 900_000

test(
  'after 200 game sessions a campaign, its backups and its export take at most 12 times what they took after 20',
  async () => {
    const desk = await Desk.withCampaign()
    const dice = seededDice(133)
    const [id, { folder }] = [desk.id, desk.paths]
    const backupFolder = join(desk.root, 'backups', id)

    async function playUpTo(last) {
      const history = await StoredCampaign.open(folder, desk.data)
      const table = new Table(history, { dice, library: desk.data.bestiary })
      const backups = new Backups(backupFolder, desk.data)
      for (let { session } = history.state; session <= last; session++) {
        playScript(FIGHT + FIGHT, table, () => {})
        const notes = lettersOf(dice, 4000)
        for (const text of [notes.slice(0, 2000), notes])
          table.run([{ type: 'note.write', subject: { on: 'session', session }, text }])
        table.run([{ type: 'session.end' }])
        // Earlier sessions' backups would be rotated away, so no time is spent on them.
        if (session > last - KEEP.sessions)
          await backups.make(campaignFiles(folder, desk.data, history), { reason: 'play', name: 'Test', session })
      }
      await history.close()
      expect(backups.list()).toHaveLength(KEEP.sessions)
    }

    async function sizesAfter(last) {
      await desk.restart(() => playUpTo(last))
      const file = join(tempFolder(), 'export.leadscreen')
      await exportCampaign(desk.data, id, file)
      return { campaign: bytesIn(folder), backups: bytesIn(backupFolder), export: statSync(file).size }
    }

    const [early, late] = [await sizesAfter(20), await sizesAfter(200)]
    for (const part of Object.keys(early)) expect(late[part] / early[part], part).toBeLessThanOrEqual(12)
  },
  SLOW_DISK_MS,
)

test.each([
  ['a note', (text) => ({ type: 'note.write', subject: { on: 'campaign' }, text }), 50_000],
  ['a handout', (text, handout) => ({ type: 'handout.save', handout, title: 'Notice', text }), 3900],
])('letters typed into %s write under a kilobyte each, pauses and all', async (_, write, length) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const desk = await Desk.withCampaign()
  let text = lettersOf(seededDice(1), length)
  desk.run(write(text))
  const [handout] = Object.keys(displayState.of(worldOf(desk.history.state)).handouts)
  await desk.restart()
  vi.advanceTimersByTime(5000)
  const { journal, snapshot } = desk.paths
  const before = { journal: statSync(journal).size, snapshot: readFileSync(snapshot, 'utf8') }
  for (const letter of 'ten letter') {
    text = text.slice(0, 1000) + letter + text.slice(1000)
    desk.run(write(text, handout))
    vi.advanceTimersByTime(5000)
    await desk.history.journal.settle()
  }
  expect(statSync(journal).size - before.journal).toBeLessThan(10_000)
  expect(readFileSync(snapshot, 'utf8')).toBe(before.snapshot)
  await desk.kill()
  expect(JSON.stringify(desk.history.state)).toContain(text)
})
