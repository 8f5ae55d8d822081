import type { Page } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, expectAccessibleInBothThemes, test } from './app'
import type { Leadscreen } from './launch'
import { button } from './screen'

const field = (within: Pick<Page, 'getByLabel'>, label: string) => within.getByLabel(label, { exact: true })

async function begin(app: Leadscreen, preset: string, ...lines: string[]) {
  await app.ask('campaigns.create', { name: 'Test', preset })
  await app.run(...lines)
  await expect(app.gm.getByRole('region', { name: 'Turn order' })).toBeVisible()
}

test('a monster is written, put in an encounter with a wave, and fought after a restart', async ({ app }) => {
  await begin(app, '5e', 'pc Jim level 3 hp 24', 'pc Mara level 3 hp 20', 'pc Tuck level 3 hp 20')
  let { gm } = app
  await gm.keyboard.press('ControlOrMeta+3')
  await button(gm, 'New monster').click()
  await field(gm, 'Name').fill('Bog Hag')
  await field(gm, 'CR').fill('2')
  await field(gm, 'Hit Dice').fill('6d8+6')
  await field(gm, 'Proficient in Strength saves').check()
  await field(gm, 'Strength').fill('16')
  await field(gm, 'Add a resistance').fill('col')
  await gm.keyboard.press('Enter')
  await button(gm, 'Melee attack').click()
  await expect(field(gm, 'Strength save')).toHaveValue('+5')
  const preview = gm.getByRole('region', { name: 'Preview' })
  for (const text of ['Bog Hag', '33', '+5 to hit', /cold/i]) await expect(preview).toContainText(text)
  await expectAccessibleInBothThemes(app)
  await gm.keyboard.press('ControlOrMeta+s')
  await expect(gm.getByRole('option', { name: /Bog Hag/, selected: true })).toBeVisible()
  await expectAccessibleInBothThemes(app)

  await button(gm, 'Add to an encounter').click()
  await gm.getByRole('menuitem', { name: 'A new encounter' }).click()
  await field(gm, 'Encounter’s name').fill('The bog')
  await field(gm, 'Public name').fill('Old woman')
  await field(gm, 'Search monsters').fill('3 goblin')
  await gm.keyboard.press('Enter')
  await button(gm.getByRole('listitem', { name: 'Goblin' }), 'Hidden from players').click()
  await expect(gm.getByRole('group', { name: 'Difficulty' })).toContainText(
    '600 XP × 2 for 4 monsters against 3 = 1,200',
  )
  await button(gm, 'Later wave').click()
  await expect(gm.getByRole('group', { name: 'Wave 2' })).toBeVisible()
  await gm.keyboard.type('2 wolf')
  await gm.keyboard.press('Enter')
  await expect(gm.getByRole('group', { name: 'Wave 2' })).toContainText('Wolf')
  await expectAccessibleInBothThemes(app)
  await field(gm, 'Notes on the encounter').fill('She **bargains** first.')

  gm = await app.restart()
  await button(gm, 'Start The bog').click()
  const order = gm.getByRole('region', { name: 'Turn order' })
  await expect(button(order, 'Bog Hag')).toBeVisible()
  await expect(gm.getByRole('group', { name: 'Encounter' }).locator('strong')).toHaveText('bargains')
  await button(gm, 'Bring in').click()
  await expect(order).toContainText('Wolf')
})

test('the bestiary filters, duplicates, exports, deletes and undoes, for every campaign', async ({ app }) => {
  await begin(app, '3.5e')
  const { gm } = app
  await gm.keyboard.press('ControlOrMeta+3')
  const options = gm.getByRole('listbox', { name: 'Monsters' }).getByRole('option')
  await field(gm, 'Type').selectOption('Undead')
  await field(gm, 'Lowest CR').selectOption('From 21')
  await expect(options).toHaveText([/Lich/])
  await button(gm, 'Duplicate and change').click()
  await field(gm, 'Name').fill('Old Lich')
  await gm.getByRole('combobox', { name: 'Edition' }).selectOption('3.5e')
  await field(gm, 'Constitution').fill('')
  await field(gm, 'Damage reduction').fill('15')

  // The draft outlives the screen and the campaign.
  await app.ask('campaigns.create', { name: 'Another', preset: '5e' })
  await gm.reload()
  await button(gm, 'Bestiary').click()
  await expect(field(gm, 'Damage reduction')).toHaveValue('15')
  await button(gm, 'Save').click()
  await expect(button(gm, 'More for Old Lich')).toBeVisible()

  const file = join(app.folder, 'lich.json')
  await app.answerSave(file)
  await button(gm, 'More for Old Lich').click()
  await gm.getByRole('menuitem', { name: 'Export for Leadscreen…' }).click()
  await expect(gm.getByText('Exported 1 monster')).toBeVisible()
  expect(JSON.parse(readFileSync(file, 'utf8')).monsters).toMatchObject([
    { name: 'Old Lich', abilities: { con: null }, reduction: { amount: 15 } },
  ])

  await field(gm, 'Search monsters').fill('old lich')
  await button(gm, 'More for Old Lich').click()
  await gm.getByRole('menuitem', { name: 'Delete' }).click()
  await expect(options).toHaveCount(0)
  await button(gm.locator('.toast', { hasText: 'Deleted Old Lich' }), 'Undo').click()
  await expect(options).toHaveText([/Old Lich/])
})

test('sheets, notes and the reference', async ({ app }) => {
  await begin(app, '5e', 'pc Jim level 5 hp 40 wis 14', 'pc Mara level 5 hp 30', 'cond prone @mara')
  const { gm } = app
  await gm.keyboard.press('ControlOrMeta+2')
  const jim = gm.getByRole('row', { name: /Jim/ })
  await button(jim, 'Jim').click()
  await field(gm, 'Add a skill').fill('perc')
  await gm.keyboard.press('Enter')
  await expectAccessibleInBothThemes(app)
  await gm.keyboard.press('ControlOrMeta+s')
  await expect(button(jim, 'Passive Perception 15')).toBeVisible()
  await field(gm, 'Jim is here').uncheck()
  await expectAccessibleInBothThemes(app)

  await button(gm.getByRole('row', { name: /Mara/ }), 'Prone').click()
  const entry = gm.getByRole('region', { name: 'Entry' })
  await expect(entry).toContainText('crawl')
  await field(gm, 'Search the reference').fill('fireb')
  await gm.keyboard.press('Enter')
  await expect(entry).toContainText('8d6 fire damage')

  await gm.keyboard.press('ControlOrMeta+5')
  await field(gm, 'Note').fill('# Town\n\n![map](https://example.com/map.png) <img src="x"> *Jim* owes 5 gp')
  await expect(field(gm, 'Note').locator('.heading')).toHaveText('Town')
  await expect(field(gm, 'Note').locator('img[src]')).toHaveCount(0)
  await expectAccessibleInBothThemes(app)
  await field(gm, 'Search notes').fill('owes')
  await expect(gm.getByRole('navigation', { name: 'All notes' }).getByRole('button')).toHaveText([/Session 1/])
})

test('a creature saved from the table replaces the GM’s own monster only when asked to', async ({ app }) => {
  await begin(app, '5e', 'npc Hulk hp 50')
  const { gm } = app
  const saved = async () =>
    (await app.ask('bestiary.search', { query: '', own: true })).hits.map(({ name, hp }) => `${name} ${hp}`)
  async function save() {
    await gm.getByRole('region', { name: 'Turn order' }).getByText('Hulk').first().click({ button: 'right' })
    await gm.getByRole('menuitem', { name: 'Save to the bestiary' }).click()
  }
  await save()
  await expect.poll(saved).toEqual(['Hulk 50'])
  await app.run('edit hp 70 @hulk')
  await save()
  await expect.poll(saved).toEqual(['Hulk 50', 'Hulk (copy) 70'])
  await button(gm, 'Replace original').click()
  await expect.poll(saved).toEqual(['Hulk 70'])
})

test('house rules’ parts of the stat block editor are saved with the monster', async ({ app }) => {
  await begin(app, '5e', 'rules big-beasties mutations')
  const { gm } = app
  await gm.keyboard.press('ControlOrMeta+3')
  await field(gm, 'Search monsters').fill('ogre zombie')
  await expect(gm.getByRole('listbox', { name: 'Monsters' }).getByRole('option')).toHaveCount(1)
  await button(gm, 'Duplicate and change').click()
  await field(gm, 'Name').fill('Glow Ogre')
  await button(gm, 'Part').click()
  await field(gm, 'Name of part 2').fill('Club arm')
  await button(gm, 'Mutation').click()
  await gm.getByRole('menuitem', { name: 'Invisibility' }).click()
  await button(gm, 'Save').click()

  const file = join(app.folder, 'ogre.json')
  await app.answerSave(file)
  await button(gm, 'More for Glow Ogre').click()
  await gm.getByRole('menuitem', { name: 'Export for Leadscreen…' }).click()
  await expect(gm.getByText('Exported 1 monster')).toBeVisible()
  expect(JSON.parse(readFileSync(file, 'utf8')).monsters[0].systems).toMatchObject({
    'big-beasties': [{ name: 'Body' }, { name: 'Club arm' }],
    mutations: [{ mutation: 'invisibility' }],
  })
})
