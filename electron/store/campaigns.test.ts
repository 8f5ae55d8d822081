import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { newCampaign } from '../core/engine/state'
import { KEEP } from './backups'
import { Desk, filesIn, standing } from './testing'

const names = (cards) => cards.map(({ name }) => name)

describe('campaigns', () => {
  test('each keeps its own state and undo, and the last one reopens', async () => {
    const desk = await Desk.withCampaign('Érable & 世界')
    const first = desk.id
    desk.hit(1)
    await desk.start('../Second')
    desk.hit(20)
    await desk.restart()
    expect([desk.history.state.name, desk.jim.hp]).toEqual(['../Second', 980])
    await desk.campaigns.open(first)
    desk.history.undo()
    expect(desk.jim.hp).toBe(1000)
    expect(names(desk.campaigns.list().campaigns)).toEqual(['Érable & 世界', '../Second'])
  })

  test('one that is not open can be renamed', async () => {
    const desk = await Desk.withCampaign()
    await desk.campaigns.rename(await desk.campaigns.create(newCampaign('Old')), 'New')
    await desk.restart()
    expect(names(desk.campaigns.list().campaigns)).toEqual(['After the End', 'New'])
  })

  test('no two share a name, whether made, renamed, brought back or restored', async () => {
    const desk = await Desk.withCampaign('Ash')
    const { campaigns, id } = desk
    const backup = await campaigns.backUp(id, 'asked')
    const second = await campaigns.create(newCampaign('ash'))
    await expect(campaigns.rename(second, 'ASH')).rejects.toThrow('Another campaign is called “ASH”.')
    await campaigns.delete(id)
    await campaigns.rename(second, 'Ash')
    await campaigns.bringBack(id)
    expect(names(campaigns.list().campaigns).sort()).toEqual(['Ash', 'Ash 2'])
    await campaigns.restore(id, backup)
    expect([campaigns.nameOf(second), campaigns.nameOf(id)]).toEqual(['Ash', 'Ash 2'])
  })

  test('a deleted one comes back whole, after a restart too', async () => {
    const desk = await Desk.withCampaign()
    desk.hit(1, 2)
    const [id, before] = [desk.id, standing(desk.history)]
    await desk.campaigns.backUp(id, 'asked')
    await desk.campaigns.delete(id)
    await desk.restart()
    expect([desk.campaigns.current, desk.status.reports]).toEqual([undefined, []])
    expect(desk.campaigns.list()).toMatchObject({ campaigns: [], deleted: [{ id, name: 'After the End' }] })
    await desk.campaigns.bringBack(id)
    await desk.campaigns.open(id)
    expect([standing(desk.history), desk.campaigns.backups(id).length]).toEqual([before, 1])
  })

  test('only a deleted one can be erased, and then nothing of it is left', async () => {
    const desk = await Desk.withCampaign()
    const { id } = desk
    await desk.campaigns.backUp(id, 'asked')
    await expect(desk.campaigns.erase(id)).rejects.toThrow(/not among the deleted/)
    await desk.campaigns.delete(id)
    await desk.campaigns.erase(id)
    await desk.restart()
    expect([desk.campaigns.list(), desk.status.reports]).toEqual([{ campaigns: [], deleted: [] }, []])
    expect(JSON.stringify(filesIn(desk.root))).not.toContain(id)
  })

  test.each(['..', '../library', '/', 'nothing'])('the id %s reaches no folder', async (id) => {
    const { campaigns } = await Desk.withCampaign()
    for (const job of ['open', 'delete', 'bringBack', 'erase'])
      await expect(campaigns[job](id)).rejects.toThrow(/^That campaign is/)
    await expect(campaigns.restore(campaigns.current.id, id)).rejects.toThrow(/no longer there/)
  })
})

describe('backups', () => {
  test('a restore brings back state, log and undo, and can be undone', async () => {
    const desk = await Desk.withCampaign()
    desk.hit(1, 2)
    const then = standing(desk.history)
    const backup = await desk.campaigns.backUp(desk.id, 'asked')
    desk.hit(4)
    const now = standing(desk.history)
    const undo = await desk.campaigns.restore(desk.id, backup)
    expect(standing(desk.history)).toEqual(then)
    desk.history.undo()
    expect(desk.jim.hp).toBe(999)
    await desk.restart()
    await desk.campaigns.restore(desk.id, undo)
    expect([standing(desk.history), desk.status.reports]).toEqual([now, []])
  })

  test('two lines of play of the same length are kept apart', async () => {
    const desk = await Desk.withCampaign()
    const start = await desk.campaigns.backUp(desk.id, 'asked')
    const backups = []
    for (const amount of [1, 2]) {
      await desk.campaigns.restore(desk.id, start)
      desk.hit(amount)
      backups.push(await desk.campaigns.backUp(desk.id, 'asked'))
    }
    await desk.campaigns.restore(desk.id, backups[1])
    await desk.restart(() => rmSync(desk.paths.snapshot))
    expect(desk.jim.hp).toBe(998)
  })

  test('one is made when a game session ends, and every quarter of an hour in which something happened', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    onTestFinished(() => void vi.useRealTimers())
    const desk = await Desk.withCampaign()
    const after = async (minutes) => {
      vi.advanceTimersByTime(minutes * 60_000)
      await desk.campaigns.open(desk.id)
      return desk.campaigns.backups(desk.id).map(({ reason, session }) => `${reason} ${session}`)
    }
    expect(await after(1)).toEqual(['play 1'])
    expect(await after(60)).toEqual(['play 1'])
    desk.hit(1)
    expect(await after(14)).toEqual(['play 1'])
    expect(await after(1)).toEqual(['play 1', 'play 1'])
    desk.run({ type: 'session.end' })
    expect(await after(0)).toEqual(['session 1', 'play 1', 'play 1'])
  })

  test('rotation keeps the newest, the last of each game session and those asked for', async () => {
    const desk = await Desk.withCampaign()
    const asked = await desk.campaigns.backUp(desk.id, 'asked')
    desk.hit(1)
    desk.run({ type: 'session.end' })
    await desk.campaigns.backUp(desk.id, 'play')
    for (let made = 0; made < KEEP.automatic + 3; made++) {
      desk.hit(1)
      await desk.campaigns.backUp(desk.id, 'play')
    }
    const backups = desk.campaigns.backups(desk.id)
    expect(backups.map(({ session }) => session)).toEqual([...Array(KEEP.automatic).fill(2), 1, 1])
    // Each has a snapshot and its last journal file; the finished first file is shared.
    expect(readdirSync(join(desk.root, 'backups', desk.id, 'files')).length).toBeLessThanOrEqual(2 * backups.length + 1)
    await desk.campaigns.restore(desk.id, backups.at(-2).id)
    expect(desk.jim.hp).toBe(999)
    await desk.campaigns.restore(desk.id, asked)
    expect(desk.jim.hp).toBe(1000)
  })

  test('a damaged one is refused, and the campaign stays in play', async () => {
    const desk = await Desk.withCampaign()
    const backup = await desk.campaigns.backUp(desk.id, 'asked')
    const pool = join(desk.root, 'backups', desk.id, 'files')
    for (const name of readdirSync(pool)) writeFileSync(join(pool, name), 'x')
    desk.hit(1)
    await expect(desk.campaigns.restore(desk.id, backup)).rejects.toThrow(/That backup is damaged/)
    desk.hit(2)
    expect(desk.jim.hp).toBe(997)
  })

  test('a damaged copy is not passed on to later backups, nor to the one that undoes a restore', async () => {
    const desk = await Desk.withCampaign()
    const early = await desk.campaigns.backUp(desk.id, 'asked')
    const pool = join(desk.root, 'backups', desk.id, 'files')
    const sound = readdirSync(pool)
    desk.hit(1)
    await desk.campaigns.backUp(desk.id, 'asked')
    for (const name of readdirSync(pool)) if (!sound.includes(name)) writeFileSync(join(pool, name), 'x')
    await desk.campaigns.restore(desk.id, await desk.campaigns.restore(desk.id, early))
    expect(desk.jim.hp).toBe(999)
  })

  test('they bring back a campaign whose folder is gone', async () => {
    const desk = await Desk.withCampaign()
    desk.hit(1)
    const [id, { folder }] = [desk.id, desk.paths]
    const backup = await desk.campaigns.backUp(id, 'asked')
    await desk.restart(() => rmSync(folder, { recursive: true }))
    expect(desk.campaigns.list().campaigns).toMatchObject([
      { name: 'After the End', problem: expect.stringMatching(/gone/) },
    ])
    await desk.campaigns.restore(id, backup)
    await desk.campaigns.open(id)
    expect(desk.jim.hp).toBe(999)
  })

  test('restoring over unreadable files keeps them', async () => {
    const desk = await Desk.withCampaign()
    const [id, { snapshot, spare, journal, folder }] = [desk.id, desk.paths]
    const backup = await desk.campaigns.backUp(id, 'asked')
    await desk.restart(() => {
      writeFileSync(snapshot, 'spoiled snapshot')
      rmSync(spare)
      writeFileSync(journal, 'spoiled journal')
      writeFileSync(join(folder, 'my notes.txt'), 'of the GM')
    })
    await desk.campaigns.restore(id, backup)
    await desk.campaigns.open(id)
    expect(desk.jim.hp).toBe(1000)
    expect(Object.values(filesIn(desk.root))).toEqual(
      expect.arrayContaining(['spoiled snapshot', 'spoiled journal', 'of the GM']),
    )
  })

  test('a restore keeps the GM’s own files, and nothing of the play that it replaces', async () => {
    const desk = await Desk.withCampaign()
    const backup = await desk.campaigns.backUp(desk.id, 'asked')
    desk.run({ type: 'session.end' })
    desk.hit(1)
    const { folder, snapshot } = desk.paths
    for (const name of ['map.txt', 'journal/mine.txt']) writeFileSync(join(folder, name), 'of the GM')
    await desk.campaigns.restore(desk.id, backup)
    await desk.restart(() => rmSync(snapshot))
    expect([desk.jim.hp, desk.history.state.session]).toEqual([1000, 1])
    await desk.data.close()
    expect(Object.values(filesIn(folder)).filter((text) => text === 'of the GM')).toHaveLength(2)
  })

  test('the hidden files of macOS do not stop old copies being cleared', async () => {
    const desk = await Desk.withCampaign()
    const backups = join(desk.root, 'backups', desk.id)
    writeFileSync(join(backups, `._${await desk.campaigns.backUp(desk.id, 'asked')}.json`), '\0')
    writeFileSync(join(backups, 'files', 'unused.gz'), '')
    await desk.campaigns.backUp(desk.id, 'asked')
    expect(readdirSync(join(backups, 'files'))).not.toContain('unused.gz')
  })

  test('a restore that is cut off between its two moves is finished at the next start', async () => {
    const desk = await Desk.withCampaign()
    const [id, { folder }] = [desk.id, desk.paths]
    await desk.restart(() => {
      mkdirSync(join(desk.root, 'unfinished', 'half a draft'), { recursive: true })
      renameSync(folder, join(desk.root, 'unfinished', `${id}.ready`))
    })
    expect([desk.jim.hp, readdirSync(join(desk.root, 'unfinished'))]).toEqual([1000, []])
  })
})
