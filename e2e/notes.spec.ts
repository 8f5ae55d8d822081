import type { Page } from '@playwright/test'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../scripts/setup/tools.js'
import { expect, expectAccessibleInBothThemes, test } from './app'
import { button, newCampaign } from './screen'

const CELLAR = `# Under the inn
> Water drips. [[Mara|A stranger]] waits by the casks. %%she is the thief%%

A DC 15 Perception check finds 3d6 coins; a secret DC 12 Insight doubts [[Mara]]. She knows [[Fireball]].

- [ ] Find the key
- Then [[Rats]], led by a [[Goblin]], from [[The sewer]].

![[plan.png]]

| Cask | Year | Price |
| :--- | :--: | ----: |
| Ale  | 1402 | 12 sp |
`
const field = (gm: Page, label: string) => gm.getByLabel(label, { exact: true })
const go = (gm: Page, screen: string) => button(gm.getByRole('navigation', { name: 'Screens' }), screen).click()
const note = (gm: Page) => field(gm, 'Note')
const inNote = (gm: Page, name: string) => note(gm).getByRole('button', { name, exact: true })

test('a vault is imported, run from Play, and exported', async ({ app }) => {
  await newCampaign(app, 'pc Jim hp 40 wis 14', 'pc Ada hp 30', 'pc Bartholomew hp 30 int 16', 'pc Rook hp 20')
  const { gm } = app
  await app.ask('play.run', {
    commands: [
      { type: 'encounter.create', encounter: 'rats', name: 'Rats' },
      { type: 'encounter.add', encounter: 'rats', block: 'srd:goblin' },
    ],
  })
  const vault = join(app.folder, 'vault')
  mkdirSync(join(vault, 'Rooms'), { recursive: true })
  writeFileSync(join(vault, 'Rooms', 'Cellar.md'), CELLAR)
  writeFileSync(join(vault, 'Mara.md'), 'A fence.')
  writeFileSync(join(vault, 'plan.png'), readFileSync(join(ROOT, 'resources', 'window-icon.png')))
  await go(gm, 'Notes')
  await app.answerOpen(vault)
  await button(gm, 'Import a folder…').click()
  await gm
    .getByRole('navigation', { name: 'All notes' })
    .getByRole('button', { name: /^Cellar/ })
    .click()
  await expect(note(gm).getByRole('img', { name: 'plan' })).not.toHaveJSProperty('naturalWidth', 0)
  for (const [hasText, alignment] of Object.entries({ Ale: 'start', 1402: 'center', '12 sp': 'end' }))
    await expect(note(gm).locator('.table-cell', { hasText })).toHaveCSS('text-align', alignment)
  await expectAccessibleInBothThemes(app)

  await inNote(gm, 'Mara').click()
  await expect(field(gm, 'Title')).toHaveValue('Mara')
  await field(gm, 'Title').fill('Vex')
  await gm.getByRole('navigation', { name: 'Linked from' }).getByRole('button', { name: 'Cellar' }).click()
  await expect(inNote(gm, 'Vex')).toBeVisible()

  await go(gm, 'Play')
  await expect(gm.getByRole('region', { name: 'Passive scores' })).toContainText('Jim’s passive Perception 12')
  await note(gm).getByRole('checkbox', { name: 'Find the key' }).click()
  await inNote(gm, '3d6').click()
  await expect(gm.getByText(/^3d6 = \d+/).first()).toBeVisible()
  await app.ask('display.open', { open: true })
  const tv = await app.player()
  await inNote(gm, 'secret DC 12 Insight').click()
  await inNote(gm, 'Show players').click()
  await expect(tv.locator('body')).toHaveText(/^\s*Water drips. A stranger waits by the casks.\s*$/)
  await inNote(gm, 'DC 15 Perception check').click()
  await expect(gm.locator('[data-total]')).toHaveCount(4)
  await expectAccessibleInBothThemes(app)
  await button(gm, 'Put away').click()
  await app.run('answer waive all')

  await button(gm, 'New person').click()
  await gm.getByRole('menuitem', { name: 'Innkeeper' }).click()
  await expect(note(gm)).toContainText(/Innkeeper.*Manner: \w/)
  await note(gm).click()
  await gm.keyboard.press('ControlOrMeta+End')
  await gm.keyboard.type('\nNever naps in [[cel')
  await expect(gm.getByRole('option', { name: /Cellar/ })).toBeVisible()
  await gm.getByRole('option', { name: /Cellar/ }).click()
  await gm.keyboard.press('ControlOrMeta+Enter')
  await expect(field(gm, 'Title')).toHaveValue('Cellar')
  await button(gm, 'Call for a roll').click()
  await gm.keyboard.press('Escape')
  await inNote(gm, 'Start').click()
  await expect(gm.getByRole('region', { name: 'Turn order' })).toContainText('Goblin')

  await go(gm, 'Notes')
  await app.answerOpen(app.folder)
  await button(gm, 'Export…').click()
  const { folder } = (await app.ask('notes.export', {}))!
  expect(readFileSync(join(folder, 'Rooms', 'Cellar.md'), 'utf8')).toMatch(/doubts \[\[Vex\]\][^]*- \[x\] Find the key/)
})

test('the notes of an encounter and of a creature run in a fight', async ({ app }) => {
  const { due, focus, name } = await newCampaign(app, 'pc Jim hp 40')
  const { gm } = app
  const subject = { on: 'encounter', encounter: 'rats' } as const
  await app.ask('play.run', {
    commands: [
      { type: 'page.create', page: 'mara', title: 'Mara' },
      { type: 'encounter.create', encounter: 'rats', name: 'Rats' },
      { type: 'encounter.add', encounter: 'rats', block: 'srd:goblin' },
      { type: 'note.write', subject, text: 'The roof falls for 2d6.\n\n- [ ] Alarm' },
      { type: 'encounter.start', encounter: 'rats', fight: true },
    ],
  })
  await button(due, '2d6').click()
  await expect(gm.getByText(/^2d6 = \d+/).first()).toBeVisible()
  await due.getByRole('checkbox', { name: 'Alarm' }).click()
  await expect.poll(() => app.ask('notes.read', { subject })).toContain('- [x] Alarm')
  await app.run('undo')
  await expect(due.getByRole('checkbox', { name: 'Alarm' })).not.toBeChecked()

  await name('Jim').click()
  const creature = (await app.ask('notes.list', { query: 'Jim' })).find(({ title }) => title === 'Jim')!.subject
  await app.ask('play.run', { commands: [{ type: 'note.write', subject: creature, text: 'Owes [[Mara]] 3d6 gp.' }] })
  await expect(button(focus, '3d6')).toBeVisible()
  await expectAccessibleInBothThemes(app)
  await button(focus, 'Mara').click()
  await expect(field(gm, 'Title')).toHaveValue('Mara')
})

test('a page is made by keyboard, and outlives a kill, a deletion and a change of campaign', async ({ app }) => {
  await newCampaign(app, 'pc Jim hp 40')
  let { gm } = app
  await expect(note(gm)).toBeVisible()
  await gm.keyboard.press('j')
  await gm.keyboard.type('Well')
  await gm.keyboard.press('Enter')
  await expect(field(gm, 'Title')).toHaveValue('Well')
  await field(gm, 'Title').press('Enter')
  await gm.keyboard.type('- [ ] Rope 25 ft\nSee [[Shaft]]', { delay: 20 })
  await expect(note(gm).getByRole('checkbox')).toHaveCount(2)
  await note(gm).evaluate(async (editor) => {
    const canvas = new OffscreenCanvas(9, 9)
    canvas.getContext('2d')
    const clipboardData = new DataTransfer()
    clipboardData.items.add(new File([await canvas.convertToBlob()], 'plan.png', { type: 'image/png' }))
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
  })
  await expect(note(gm).locator('img[src]')).toHaveJSProperty('naturalWidth', 9)
  await gm.keyboard.type('Deep', { delay: 20 })
  await gm.waitForTimeout(1000)

  gm = await app.restart('kill')
  await expect(note(gm)).toContainText(/Rope 25 ft.*See Shaft.*Deep/)
  await inNote(gm, 'Shaft').dblclick()
  await expect(field(gm, 'Title')).toHaveValue('Shaft')
  await field(gm, 'Title').fill('well')
  await field(gm, 'Title').blur()
  await expect(gm.getByText('There is a page called “well” already.')).toBeVisible()
  await expect(field(gm, 'Title')).toHaveValue('Shaft')

  await button(gm, 'Folder, other names, delete').click()
  await button(gm, 'Delete the page').click()
  await expect(gm.getByRole('article', { name: 'Open note' })).toContainText('Session 1')
  await app.run('undo')
  await expect(field(gm, 'Title')).toHaveValue('Shaft')
  await app.run('open well')
  await expect(field(gm, 'Title')).toHaveValue('Well')

  await newCampaign(app, 'pc Ann hp 9')
  await expect(gm.getByRole('article', { name: 'Open note' })).toContainText('Session 1')
})
