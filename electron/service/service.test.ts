import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { DAY } from '../../shared/basics'
import { request } from '../../shared/requests/request'
import { MapTiles } from './map-tiles'
import { PlayerFeed } from './player-feed'
import { openCampaign, openService } from './testing'

const NOTE = { on: 'session', session: 1 }
const type = (t, text, owner = t.campaign) =>
  t.ask('drafts.edit', { owner, subject: 'note', commands: [{ type: 'note.write', subject: NOTE, text }] })

describe('dispatch', () => {
  test('a caller reaches its own requests, with checked input, and no others', async () => {
    const { service, creature } = await openCampaign('pc Ann hp 20')
    const guest = {
      requests: { hp: request(z.object({ name: z.string() })).gives() },
      handlers: { hp: ({ name }) => creature(name).hp },
    }
    expect(await service.dispatch(guest, 'hp', { name: 'Ann' })).toEqual({ ok: true, value: 20 })
    expect(await service.dispatch(guest, 'hp', { name: 5 })).toMatchObject({ ok: false })
    for (const name of ['play.undo', 'toString', undefined])
      expect(await service.dispatch(guest, name, {})).toEqual({
        ok: false,
        error: 'Leadscreen does not know that request.',
      })
  })

  test('a refusal is only told, and a fault is logged too', async () => {
    const { service, ask, errors } = await openService()
    await expect(ask('play.undo')).rejects.toThrow('Open a campaign first.')
    expect(errors).toEqual([])
    const faulty = { requests: { go: request(z.null()).gives() }, handlers: { go: () => JSON.parse('{') } }
    expect((await service.dispatch(faulty, 'go', null)).error).toContain('Open Error Log')
    expect(errors.splice(0)).toMatchObject([{ doing: 'Answering go' }])
  })

  test('a listener that fails neither fails the step nor starves the others', async () => {
    const t = await openCampaign()
    const heard = []
    t.service.onChange(() => JSON.parse('{'))
    t.service.onChange((switched) => heard.push(switched))
    await t.run('pc Ann hp 20')
    expect([heard, t.news('trouble').length, t.errors.splice(0).length]).toEqual([[false], 1, 1])
  })
})

describe('while a skip is worked out', () => {
  /** It goes on only once `finish` is called, however quick the machine. */
  async function skipping(prepare?) {
    const t = await openCampaign('pc Ann hp 20')
    await prepare?.(t)
    const { clock } = t.state
    let held = true
    const skip = t.service.change(function* (table) {
      for (const share of table.running([{ type: 'skip.start', seconds: 4 * DAY }])) {
        do yield share
        while (held)
      }
    })
    await expect.poll(() => t.news('skipping')).not.toEqual([])
    const finish = (...others) => ((held = false), Promise.all([skip, ...others]))
    return Object.assign(t, { clock, skip, finish })
  }

  test('reading is answered, and nothing that was done meanwhile is lost', async () => {
    const t = await skipping()
    const added = t.run('pc Bo hp 9', 'dmg 2 @bo')
    expect((await t.ask('party.view')) && t.creature('Bo')).toBeUndefined()
    await t.finish(added)
    expect([t.creature('Bo').hp, t.state.clock]).toEqual([7, t.clock + 4 * DAY])
    await t.run('undo', 'undo', 'undo')
    expect([t.creature('Bo'), t.state.clock]).toEqual([undefined, t.clock])
  })

  test('a new name, a pack and typing all wait for it', async () => {
    const t = await skipping()
    const [pack] = await t.ask('packs.list')
    const before = t.state
    await type(t, 'Ash')
    const waiting = [
      t.ask('campaigns.rename', { campaign: t.campaign, name: 'Dunes' }),
      t.ask('packs.use', { pack: pack.id }),
      t.ask('drafts.finish', { owner: t.campaign, subject: 'note' }),
    ]
    expect(await t.ask('notes.read', { subject: NOTE })).toBe('Ash')
    await t.ask('packs.list')
    expect(t.state).toBe(before)
    await t.finish(...waiting)
    const later = await t.restart()
    expect([later.state.name, later.state.clock]).toEqual(['Dunes', t.clock + 4 * DAY])
    expect(later.state.setup).not.toEqual(before.setup)
    expect(await later.ask('notes.read', { subject: NOTE })).toBe('Ash')
  })

  test('another campaign opens only after it, and gets no command that was meant for the first', async () => {
    const t = await skipping()
    const other = await t.service.data.campaigns.create({ ...t.state, name: 'Other' })
    const opened = t.ask('campaigns.open', { campaign: other })
    const late = expect(t.run('dmg 5 @ann')).rejects.toThrow('That campaign has been closed.')
    // The store has by then done all that it was given.
    await t.service.data.campaigns.backUp(other, 'asked')
    expect(t.state.name).toBe('Wastes')
    await t.finish(opened, late)
    expect([t.state.name, t.state.clock, t.creature('Ann').hp]).toEqual(['Other', t.clock, 20])
    await t.ask('campaigns.open', { campaign: t.campaign })
    expect(t.state.clock).toBe(t.clock + 4 * DAY)
  })

  test('an export asks where at once, and holds the skip and what was typed', async () => {
    const t = await skipping()
    const path = join(t.folder, 'Wastes.leadscreen')
    t.picks.push(path)
    await type(t, 'Ash')
    const exported = t.ask('campaigns.export')
    await expect.poll(() => t.picks).toEqual([])
    await t.finish(exported)
    t.picks.push(path)
    expect((await t.ask('campaigns.import')).id).not.toBe(t.campaign)
    expect([t.state.clock, await t.ask('notes.read', { subject: NOTE })]).toEqual([t.clock + 4 * DAY, 'Ash'])
  })

  test('a corrected monster reaches its encounter only after it', async () => {
    const t = await skipping(async ({ ask }) => {
      const { block } = await ask('bestiary.block', { id: 'srd:goblin' })
      const { id } = await ask('bestiary.save', { block })
      const commands = [
        { type: 'encounter.create', encounter: 'camp', name: 'Camp' },
        { type: 'encounter.add', encounter: 'camp', block: id, count: 1 },
      ]
      await ask('play.run', { commands })
    })
    const [block] = t.service.data.library.monsters.all()
    await t.ask('bestiary.save', { block: { ...block, name: 'Ash Goblin' } })
    await t.finish(t.service.saveEdits())
    expect(JSON.stringify(t.state)).toContain('Ash Goblin')
    expect(t.state.clock).toBe(t.clock + 4 * DAY)
  })

  test('stopping drops it and an undo behind it, and keeps a hit', async () => {
    const t = await skipping()
    const ended = Promise.allSettled([t.skip, t.ask('play.undo'), t.run('dmg 5 @ann')])
    await t.ask('play.stop')
    expect((await ended).map(({ status }) => status)).toEqual(['rejected', 'rejected', 'fulfilled'])
    expect([t.state.clock, t.creature('Ann').hp]).toEqual([t.clock, 15])
  })

  test('a quit drops it, and saves what was typed', async () => {
    const t = await skipping()
    await type(t, 'Ash')
    const [later] = await Promise.all([t.restart(), expect(t.skip).rejects.toThrow('stopped')])
    expect([later.state.clock, await later.ask('notes.read', { subject: NOTE })]).toEqual([t.clock, 'Ash'])
  })
})

describe('typing', () => {
  test('is a step before the next command', async () => {
    const t = await openCampaign('pc Ann hp 20')
    await type(t, 'Ash')
    await t.run('dmg 5 @ann', 'undo')
    expect([t.creature('Ann').hp, await t.ask('notes.read', { subject: NOTE })]).toEqual([20, 'Ash'])
    await t.run('undo')
    expect(await t.ask('notes.read', { subject: NOTE })).toBe('')
  })

  test('that arrives after a change of campaign goes to its own', async () => {
    const t = await openCampaign()
    await t.ask('campaigns.create', { name: 'Other' })
    await type(t, 'Ash')
    expect(await t.ask('notes.read', { subject: NOTE })).toBe('')
    await t.ask('campaigns.open', { campaign: t.campaign })
    await t.run('undo', 'redo')
    expect(await t.ask('notes.read', { subject: NOTE })).toBe('Ash')
  })
})

test('each players’ screen is sent what it lacks, and nothing of a blackout', async () => {
  const t = await openCampaign('pc Ann hp 20', 'add goblin', 'start')
  const [first, second] = [1, 2].map(() => new PlayerFeed(t.service, new MapTiles(() => {})))
  const sent = (feed, blackout = false) => JSON.stringify(feed.update({ blackout }))
  expect(sent(first)).toContain('Ann')
  expect(sent(first)).toBeUndefined()
  expect(sent(second)).toContain('Ann')
  sent(first, true)
  await t.run('pc Bo hp 9')
  expect(sent(first, true)).toBeUndefined()
  expect(JSON.stringify(first.whole())).not.toMatch(/Ann|Bo/)
  expect(sent(first)).toContain('Bo')
})
