import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { DAY } from '../../../shared/basics'
import { PIXEL, tempFolder } from '../../store/testing'
import { openCampaign, openService } from '../testing'

const newPath = (name) => join(tempFolder(), name)

async function saveOwnGoblin(t, change) {
  const { block } = await t.ask('bestiary.block', { id: 'srd:goblin' })
  return t.ask('bestiary.save', { block: { ...block, name: 'Ash Goblin', ...change } })
}

describe('play', () => {
  test('the window is sent the whole view once, and then what a hit changed', async () => {
    const t = await openCampaign('pc Ann hp 20', 'pc Bo hp 9')
    await t.ask('view.open')
    await t.run('dmg 5 @ann')
    const [whole, hit] = t.news('view').slice(-2).map(JSON.parse)
    expect([whole.reset, whole.rows.length]).toEqual([true, 2])
    expect([hit.reset, hit.view.setup, hit.rows.map(({ name }) => name)]).toEqual([false, undefined, ['Ann']])
  })

  test('a preview changes nothing, and tells a bad line without failing', async () => {
    const t = await openCampaign('pc Ann hp 20')
    const preview = (line) => t.ask('line.preview', { line, selection: [] })
    expect((await preview('dmg 5 @ann')).outcome.lines).toEqual(['Ann took 5'])
    expect((await preview('dmg 5 @nobody')).error).toContain('nobody')
    expect(t.creature('Ann').hp).toBe(20)
  })
})

describe('campaigns', () => {
  test('an export comes back as a campaign of its own, and play goes on while its dialog is open', async () => {
    const t = await openCampaign('pc Ann hp 20')
    const path = newPath('Wastes.leadscreen')
    t.picks.push(path)
    expect(await t.ask('campaigns.export')).toBe(path)
    let pick
    t.picks.push(new Promise((resolve) => (pick = resolve)))
    const imported = t.ask('campaigns.import')
    await t.run('dmg 5 @ann')
    pick(path)
    const { id, name } = await imported
    expect([id === t.campaign, name === 'Wastes', t.state.name, t.creature('Ann').hp]).toEqual([false, false, name, 20])
    expect([await t.ask('campaigns.export'), await t.ask('campaigns.import')]).toEqual([null, null])
  })

  test('a backup is restored, and the restore can be undone', async () => {
    const t = await openCampaign('pc Ann hp 20')
    const { campaign } = t
    await t.ask('backups.make')
    const backup = (await t.ask('backups.list', { campaign })).find(({ reason }) => reason === 'asked').id
    await t.run('dmg 5 @ann')
    const { undo } = await t.ask('backups.restore', { campaign, backup })
    expect(t.creature('Ann').hp).toBe(20)
    await t.ask('backups.restore', { campaign, backup: undo })
    expect(t.creature('Ann').hp).toBe(15)
  })

  test('a taken name is refused, open or not, and deleting the open one leaves none open', async () => {
    const t = await openCampaign()
    const other = await t.ask('campaigns.create', { name: 'Other' })
    await expect(t.ask('campaigns.rename', { campaign: other, name: 'Wastes' })).rejects.toThrow('Another')
    await expect(t.ask('campaigns.rename', { campaign: t.campaign, name: 'Other' })).rejects.toThrow('Another')
    await t.ask('campaigns.delete', { campaign: other })
    expect(t.news('campaigns').at(-1)).toEqual({ open: false })
    await expect(t.run('pc Ann hp 20')).rejects.toThrow('Open a campaign first.')
  })
})

describe('the library', () => {
  test('an SRD monster is saved as a copy, which alone can be deleted, and brought back', async () => {
    const t = await openCampaign()
    const { id, replaced } = await saveOwnGoblin(t)
    expect([id === 'srd:goblin', replaced]).toEqual([false, false])
    await expect(t.ask('bestiary.remove', { ids: ['srd:goblin'] })).rejects.toThrow('Only your own')
    const { ticket } = await t.ask('bestiary.remove', { ids: [id] })
    await expect(t.ask('bestiary.block', { id })).rejects.toThrow('no longer')
    await t.ask('library.undo', { ticket })
    expect((await t.ask('bestiary.block', { id })).own).toBe(true)
  })

  test('exported monsters are imported elsewhere, once', async () => {
    const [from, to] = [await openService(), await openService()]
    const path = newPath('monsters.json')
    from.picks.push(path)
    await from.ask('export.monsters', { ids: [(await saveOwnGoblin(from, { hp: 11 })).id], format: 'json' })
    to.picks.push(path)
    await to.ask('import.pick', { folders: false })
    const commit = () => to.ask('import.commit', { choices: ['add'] })
    const [{ first }] = await Promise.all([commit(), expect(commit()).rejects.toThrow('no longer open')])
    expect((await to.ask('bestiary.block', { id: first })).block).toMatchObject({ name: 'Ash Goblin', hp: 11 })
  })

  test('an exported pack opens again, and a file that is none is named', async () => {
    const t = await openCampaign()
    const path = newPath('pack.json')
    t.picks.push(path, path, path)
    await t.ask('packs.export', { pack: (await t.ask('packs.list'))[0].id })
    expect(await t.ask('packs.open')).toMatchObject({ replaced: false })
    writeFileSync(path, 'Dear diary')
    await expect(t.ask('packs.open')).rejects.toThrow('pack.json was not opened.')
  })
})

test('a summary is written to the file that the GM picks', async () => {
  const t = await openCampaign('pc Ann hp 20', 'add goblin', 'start', 'dmg 50 @goblin by @ann', 'end')
  for (const format of ['markdown', 'html']) {
    t.picks.push(newPath('summary'))
    const path = await t.ask('summary.export', { session: 1, audience: 'gm', format })
    expect(readFileSync(path, 'utf8')).toContain('Ann')
  }
})

test('a forecast is sent as news, and passes no time', async () => {
  const t = await openCampaign('pc Ann hp 20')
  const before = t.state
  await t.ask('forecast.start', { ticket: 7, commands: [{ type: 'skip.start', seconds: DAY }], stay: 1, horizon: 1 })
  await expect.poll(() => t.news('forecast')[0], { timeout: 25_000 }).toMatchObject({ ticket: 7, forecast: {} })
  expect(t.state).toBe(before)
})

test('a picked picture is stored, and the command bar remembers each line once', async () => {
  const t = await openService()
  const path = newPath('map.png')
  writeFileSync(path, PIXEL)
  t.picks.push(path)
  expect(readFileSync(t.service.data.images.path(await t.ask('image.pick')))).toEqual(PIXEL)
  for (const line of ['next', 'end', 'next']) await t.ask('settings.remember', { line })
  expect((await (await t.restart()).ask('settings.get')).history).toEqual(['end', 'next'])
})
