// Storage grows with play, not with its square.
import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { showing } from '../features/display/display'
import { playScript } from '../script/script'
import { seededDice } from '../table/dice'
import { Table, worldOf } from '../table/table'
import { KEEP } from './backups'
import { StoredCampaign } from './campaign/stored-campaign'
import { Desk, filesIn, tempFolder } from './testing'
import { exportCampaign } from './transfer'

const bytesIn = (folder) => Object.values(filesIn(folder)).reduce((sum, { length }) => sum + length, 0)
/** Random letters, which pack worse than any GM's notes. */
const lettersOf = (dice, length) => Array.from({ length }, () => 'abcdefghijklmnopqrstuvwxyz '[dice(27) - 1]).join('')

const FIGHT =
  'add 3 goblin / add ogre / start / dmg 3 @jim / next / dmg 99 @goblin1 @goblin2 @goblin3 @ogre / next / end / heal 3 @jim'

test('after 200 game sessions a campaign, its backups and its export take at most 12 times what they took after 20', async () => {
  const desk = await Desk.withCampaign()
  const dice = seededDice(133)

  async function playUpTo(last, history, between) {
    const table = new Table(history, { dice, library: desk.data.bestiary })
    for (let { session } = history.state; session <= last; session++) {
      playScript(`${FIGHT} / ${FIGHT}`.replaceAll(' / ', '\n'), table, () => {})
      const notes = lettersOf(dice, 4000)
      for (let typed = 1000; typed <= 4000; typed += 1000) {
        table.run([{ type: 'note.write', subject: { on: 'session', session }, text: notes.slice(0, typed) }])
      }
      table.run([{ type: 'session.end' }])
      await between?.()
    }
  }

  async function sizesAfter(last) {
    const [id, { folder }] = [desk.id, desk.paths]
    // These sessions' backups would be rotated away, so no time is spent on them.
    await desk.restart(async () => {
      const history = await StoredCampaign.open(folder, desk.data)
      await playUpTo(last - KEEP.sessions, history)
      await history.close()
    })
    // Opening waits for the session's backup.
    await playUpTo(last, desk.history, () => desk.campaigns.open(id))
    expect(desk.campaigns.backups(id).length).toBeGreaterThanOrEqual(KEEP.sessions)
    const file = join(tempFolder(), 'export.leadscreen')
    await exportCampaign(desk.data, desk.id, file)
    let sizes
    await desk.restart(() => {
      sizes = {
        campaign: bytesIn(folder),
        backups: bytesIn(join(desk.root, 'backups', id)),
        export: statSync(file).size,
      }
    })
    return sizes
  }

  const [early, late] = [await sizesAfter(20), await sizesAfter(200)]
  for (const part of Object.keys(early)) expect(late[part] / early[part], part).toBeLessThanOrEqual(12)
}, 120_000)

test.each([
  ['a note', (text) => ({ type: 'note.write', subject: { on: 'campaign' }, text }), 50_000],
  ['a handout', (text, handout) => ({ type: 'handout.save', handout, title: 'Notice', text }), 3900],
])('letters typed into %s write under a kilobyte each, pauses and all', async (_, write, length) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const desk = await Desk.withCampaign()
  let text = lettersOf(seededDice(1), length)
  desk.run(write(text))
  const [handout] = Object.keys(showing.of(worldOf(desk.history.state)).handouts)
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
