// What is typed is kept: through a kill, a quit, a change of screen or campaign, and a skip.
import type { Page } from '@playwright/test'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { sample } from '../electron/import/testing'
import { blankStatBlock } from '../shared/blank'
import { expect, test } from './app'
import type { Leadscreen } from './launch'
import { button, newCampaign } from './screen'

const NOTE = { on: 'session', session: 1 } as const
/** What a kill may cost. */
const SECOND = 1000

const field = (gm: Page, label: string) => gm.getByLabel(label, { exact: true })
const go = (gm: Page, screen: string) => button(gm.getByRole('navigation', { name: 'Screens' }), screen).click()
const party = async (app: Leadscreen) => (await app.ask('party.view', {})).characters.map(({ stats }) => stats)

async function openSheet(gm: Page, name: string) {
  await go(gm, 'Party')
  await button(gm.getByRole('row', { name }), name).click()
}

test('a note outlives a kill in steady typing, is one step to undo, and stays open in a search', async ({ app }) => {
  await newCampaign(app, 'pc Jim hp 40')
  let { gm } = app
  await go(gm, 'Notes')
  const [safe, last] = ['The innkeeper lied ', 'about the key']
  await field(gm, 'Note').pressSequentially(safe + last, { delay: 100 })
  gm = await app.restart('kill')
  await go(gm, 'Notes')
  await expect(field(gm, 'Note')).toHaveText(new RegExp(`^${safe}`))
  await app.ask('play.undo', {})
  await expect(field(gm, 'Note')).toHaveText(/^Write here/)

  await field(gm, 'Note').fill('owl')
  await field(gm, 'Search notes').fill('owl')
  await field(gm, 'Note').fill('')
  await expect(gm.getByRole('navigation', { name: 'All notes' }).getByRole('button')).toHaveCount(0)
  await gm.keyboard.type('zebra')
  await expect(field(gm, 'Note')).toHaveText('zebra')
  await app.run('note and a bat')
  await expect(field(gm, 'Note').locator('.cm-line')).toHaveText(['zebra', '• and a bat'])
})

test('a note that is typed during a long skip outlives leaving it, and a kill', async ({ app }) => {
  const heroes = Array.from({ length: 40 }, (_, place) => `pc Hero${place + 1} hp 900000 con 10`)
  await newCampaign(app, 'rules radiation-5e', 'rolls auto', ...heroes, 'zone Wastes very-low', 'enter Wastes @party')
  let { gm } = app
  app.run('wait 3600d sleep').catch(() => {})
  await expect(button(gm, /^Stop/)).toBeVisible()
  for (const words of ['first', ' second']) {
    await go(gm, 'Notes')
    await field(gm, 'Note').focus()
    await gm.keyboard.press('ControlOrMeta+End')
    await gm.keyboard.type(words)
    await go(gm, 'Party')
  }
  await sleep(SECOND)
  await expect(button(gm, /^Stop/)).toBeVisible()
  gm = await app.restart('kill')
  await expect(gm.getByRole('region', { name: 'Turn order' })).toBeVisible()
  expect(await app.ask('notes.read', { subject: NOTE })).toBe('first second')
})

test('a sheet, a title and a command line outlive a quit, a blank name and another campaign', async ({ app }) => {
  const file = join(app.folder, 'other.leadscreen')
  await newCampaign(app, 'pc Mara hp 20')
  await app.answerSave(file)
  await app.ask('campaigns.export', {})
  await newCampaign(app, 'pc Jim hp 40')
  let { gm } = app
  await field(gm, 'Command').fill('dmg 3 fi')
  await openSheet(gm, 'Jim')
  await field(gm, 'Max HP').fill('1')
  await button(gm, 'Cancel').click()
  expect(await party(app)).toMatchObject([{ hp: 40 }])

  await openSheet(gm, 'Jim')
  await field(gm, 'Name').fill('')
  await field(gm, 'Max HP').fill('45')
  await go(gm, 'Summaries')
  await field(gm, 'Title').pressSequentially('The bog')
  await expect(gm.getByRole('region', { name: 'Preview' })).toContainText('The bog')
  await gm.keyboard.type('s')
  gm = await app.restart()
  expect(await app.ask('summary.sessions', {})).toEqual([{ session: 1, title: 'The bogs' }])
  await expect(field(gm, 'Command')).toHaveValue('dmg 3 fi')

  await openSheet(gm, 'Jim')
  await field(gm, 'Max HP').press('End')
  for (const left of ['4', '']) {
    await gm.keyboard.press('Backspace')
    await expect(field(gm, 'Max HP')).toHaveValue(left)
  }
  await field(gm, 'Level').fill('7')
  gm = await app.restart()
  expect(await party(app)).toMatchObject([{ hp: 45, level: 7 }])

  const own = (await app.ask('campaigns.list', {})).campaigns.find(({ open }) => open)!.id
  await openSheet(gm, 'Jim')
  await field(gm, 'Max HP').fill('50')
  await app.answerOpen(file)
  await app.ask('campaigns.import', {})
  await expect(gm.getByRole('row', { name: 'Mara' })).toBeVisible()
  expect(await party(app)).toMatchObject([{ hp: 20 }])
  await expect(field(gm, 'Command')).toHaveValue('')
  await app.ask('campaigns.open', { campaign: own })
  expect(await party(app)).toMatchObject([{ hp: 50 }])
})

test('editors outlive a kill, stay with their campaign, and take over the first release’s drafts', async ({ app }) => {
  await newCampaign(app)
  let { gm } = app
  const old = { 'tables  new': { entry: { id: 'new', name: 'Omens', rows: ['A crow'] }, base: '' } }
  await gm.evaluate((json) => localStorage.setItem('homebrew drafts Test', json), JSON.stringify(old))
  await go(gm, 'Homebrew')
  await button(gm, 'Make a track').click()
  await gm.keyboard.type('Chill')

  await go(gm, 'Bestiary')
  await field(gm, 'Search monsters').fill('adult red')
  await expect(gm.getByRole('article', { name: /Adult Red Dragon/ })).toBeVisible()
  await button(gm, 'Duplicate and change').click()
  // Wisdom +1, and expertise: twice +6 at CR 17, and twice +4 at CR 10.
  await expect(field(gm, 'Senses')).toHaveValue(/passive Perception 23/)
  await field(gm, 'CR').fill('10')
  await field(gm, 'Name').fill('Ash')
  await expect(field(gm, 'Senses')).toHaveValue(/passive Perception 19/)

  await go(gm, 'Import')
  await field(gm, 'Text to import').fill(sample('pdf-2014.txt'))
  await button(gm, 'Read the text').click()
  await button(gm, 'Edit').click()
  await field(gm, 'Name').fill('Fen Warden')
  await go(gm, 'Play')
  await go(gm, 'Import')
  await expect(field(gm, 'Name')).toHaveValue('Fen Warden')
  await sleep(SECOND)

  gm = await app.restart('kill')
  await go(gm, 'Import')
  await button(gm, 'Done').click()
  await expect(gm.getByRole('region', { name: 'As it was read' })).toContainText('Fen Warden')
  await go(gm, 'Bestiary')
  await expect(field(gm, 'Name')).toHaveValue('Ash')

  const own = (await app.ask('campaigns.list', {})).campaigns[0].id
  await app.ask('campaigns.rename', { campaign: own, name: 'North' })
  await app.ask('campaigns.create', { name: 'Test' })
  await go(gm, 'Homebrew')
  await expect(button(gm, 'Make a track')).toBeVisible()
  await app.ask('campaigns.open', { campaign: own })
  await expect(button(gm, /^Chill/)).toBeVisible()
  await gm.getByRole('tab', { name: 'Tables' }).click()
  await expect(gm.getByLabel('Rows')).toHaveValue(/A crow/)
})

test('a handout, a pack and a verdict outlive a kill, and go once they are saved', async ({ app }) => {
  await newCampaign(app, 'rules alignment')
  let { gm } = app
  const block = { ...blankStatBlock('new', 'Fen Hag'), hp: 10 }
  const old = { title: 'New monster', start: block, block }
  await gm.evaluate((json) => localStorage.setItem('bestiary draft', json), JSON.stringify(old))
  gm = await app.restart()
  await go(gm, 'Bestiary')
  await expect(field(gm, 'Name')).toHaveValue('Fen Hag')
  expect(await gm.evaluate(() => localStorage.getItem('bestiary draft'))).toBeNull()
  await button(gm, 'Save').click()

  async function openPackMaker() {
    await go(gm, 'Homebrew')
    await gm.getByRole('tab', { name: 'Packs' }).click()
    await button(gm, 'New pack').click()
  }
  async function openEnding() {
    await button(gm, /Session \d/).click()
    await gm.getByRole('menuitem', { name: 'End session' }).click()
  }

  await openPackMaker()
  await field(gm, 'Fen Hag').check()
  await field(gm, 'About').fill('From the fens')
  await openEnding()
  await gm.getByRole('radio', { name: /Evil/ }).check()
  await field(gm, 'Why, for you alone').fill('Left the pit open')
  await button(gm, 'Players').click()
  await button(gm, 'New handout').click()
  await gm.keyboard.type('The seal')
  await field(gm, 'Text').fill('Red wax')
  await sleep(SECOND)

  gm = await app.restart('kill')
  await button(gm, 'Players').click()
  await expect(field(gm, 'Text')).toHaveValue('Red wax')
  await button(gm, 'Keep for later').click()
  await expect(button(gm, 'Show The seal')).toBeVisible()
  await gm.keyboard.press('Escape')
  await openPackMaker()
  await expect(field(gm, 'About')).toHaveValue('From the fens')
  await button(gm, 'Make the pack').click()
  await expect(gm.getByRole('region', { name: 'Pack' }).getByRole('table')).toContainText('Fen Hag')
  await openEnding()
  await button(gm, 'End session 1').click()
  await gm.getByRole('tab', { name: 'GM’s summary' }).click()
  await expect(gm.getByRole('region', { name: 'Preview' })).toContainText('Left the pit open')

  gm = await app.restart()
  const kept = await Promise.all((['campaign', 'library'] as const).map((of) => app.ask('drafts.open', { of })))
  expect(kept.map(({ forms }) => forms)).toEqual([{}, {}])
})

test('a board’s form stays while its board wakes, and imported characters join past a taken name', async ({ app }) => {
  await newCampaign(app, 'rules radiation-5e', 'pc Jim hp 400', 'pc Ann hp 10')
  const { gm } = app
  await button(gm.getByRole('main'), 'Radiation').click()
  await button(gm, 'Expose several…').click()
  const form = gm.getByRole('group', { name: 'Expose several…' })
  await form.getByRole('checkbox', { name: 'Ann' }).uncheck()
  await app.run('ionize low cut 1 @jim')
  await expect(gm.getByRole('main')).toContainText('Jim: Low')
  await expect(form.getByRole('checkbox', { name: 'Ann' })).not.toBeChecked()
  await expect(gm.getByRole('dialog')).toHaveCount(1)

  await go(gm, 'Import')
  await field(gm, 'Text to import').fill('Name,Player,Level,AC,HP\nJim,A,3,15,24\nTuck,B,3,12,20\n')
  await button(gm, 'Read the text').click()
  await button(gm, 'Import 2 creatures').click()
  await button(gm, 'Add 2 characters to the party').click()
  await expect(gm.getByRole('row', { name: 'Tuck' })).toBeVisible()
  await expect(gm.getByText('Added 1 of 2 characters.')).toBeVisible()
})
