import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, expectAccessible, expectAccessibleInBothThemes, test } from './app'
import type { Leadscreen } from './launch'
import { button } from './screen'

async function newCampaign(app: Leadscreen, name: string) {
  await app.ask('campaigns.create', { name, preset: '5e' })
  await app.run('pc Jim level 5 hp 40 con 14')
  await expect(app.gm.getByRole('banner').getByText(name)).toBeVisible()
  await app.gm.keyboard.press('ControlOrMeta+7')
}

test('a track is built in the editor, played through a skip, exported, and loaded in another campaign', async ({
  app,
}) => {
  const { gm } = app
  await newCampaign(app, 'North')
  await button(gm, 'Make a track').click()
  await gm.keyboard.type('Chill')
  await gm.getByLabel('Highest').fill('4 + con mdo')
  await expect(gm.getByLabel('Highest')).toHaveAccessibleDescription('“mdo” is not a word that formulas know.')
  await gm.getByLabel('Highest').fill('4 + con mod')

  await button(gm, 'Add a mover').click()
  await gm.getByRole('menuitem', { name: 'Time passes' }).click()
  await gm.keyboard.type('Cold night')
  const mover = gm.getByRole('group', { name: 'Cold night' })
  await mover.getByLabel('Save to resist').selectOption('Constitution')
  await mover.getByLabel('DC').fill('10 + meter')
  await mover.getByLabel('Amount').fill('3')
  await button(gm, 'Add a stage').click()
  await gm.keyboard.type('Numb')
  await button(gm, 'Add an effect').click()
  await gm.getByLabel('Effect', { exact: true }).selectOption('Speed changes')

  const trial = gm.getByRole('complementary', { name: 'Try it' })
  await expect(trial).toContainText('Numb at 3')
  await trial.getByRole('slider').fill('3')
  await expect(trial).toContainText('Speed 20')
  await expectAccessibleInBothThemes(app)
  await button(gm, 'Save').click()
  await expect(gm.getByText('Saved in this campaign.')).toBeVisible()

  async function failsANight() {
    await gm.keyboard.press('ControlOrMeta+1')
    await app.type('wait 36h')
    await expect(gm.getByRole('region', { name: 'Due' })).toContainText('Chill: Cold night')
    await gm.getByLabel('Jim’s total').fill('9')
    await gm.keyboard.press('Enter')
    await expect(gm.getByRole('region', { name: 'Turn order' })).toContainText('Numb')
    await expect(gm.getByText('Day 2, 20:00').first()).toBeVisible()
  }
  await failsANight()

  const file = join(app.folder, 'Chill.json')
  await gm.keyboard.press('ControlOrMeta+7')
  await gm.getByRole('tab', { name: 'Packs' }).click()
  await button(gm, 'New pack').click()
  await gm.getByLabel('Chill').check()
  await button(gm, 'Make the pack').click()
  await app.answerSave(file)
  await button(gm, 'Export').click()
  await expect(gm.getByText('Saved as')).toBeVisible()
  await button(gm, 'Remove from the library').click()

  await newCampaign(app, 'South')
  const bad = join(app.folder, 'Bad.json')
  writeFileSync(bad, readFileSync(file, 'utf8').replace('10 + meter', '10 + metre'))
  await app.answerOpen(bad)
  await button(gm, 'Open a pack file').click()
  await expect(gm.getByRole('alert')).toContainText('Track “Chill” › mover “Cold night” › save › dc: “metre” is not')
  await expectAccessibleInBothThemes(app)

  // As Notepad saves it.
  writeFileSync(file, `\ufeff${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`, 'utf16le')
  await app.answerOpen(file)
  await button(gm, 'Open a pack file').click()
  await expect(gm.getByRole('heading', { name: 'Chill' })).toBeVisible()
  await button(gm, 'Use in this campaign').click()
  await expect(button(gm, 'In this campaign')).toBeDisabled()
  await failsANight()
})

test('a table, a condition, a substance and a plasmid are written, and an unsaved form outlives a restart', async ({
  app,
}) => {
  await newCampaign(app, 'Workshop')
  let { gm } = app
  async function write(tab: string, name: string, fill: () => Promise<unknown>) {
    await gm.getByRole('tab', { name: `${tab}s` }).click()
    await button(gm, `New ${tab}`).first().click()
    await gm.keyboard.type(name)
    await fill()
    await expectAccessible(gm)
    await gm.keyboard.press('ControlOrMeta+s')
    await expect(gm.getByText('Saved in this campaign.')).toBeVisible()
  }
  await write('table', 'Omens', () => gm.getByLabel('Rows').fill('1. A crow\n2. Two crows\n'))
  await write('condition', 'Soaked', () => button(gm, 'Add an effect').click())
  await expect(gm.getByRole('tab', { name: 'Substances' })).toBeHidden()
  await app.run('rules intoxication plasmids')
  await write('substance', 'Rotgut', async () => {
    await gm.getByLabel('a feat of its own').check()
    await gm.getByLabel('The feat’s name').fill('Iron gut')
  })
  await write('plasmid', 'Spark', () => gm.getByLabel('Strain').fill('4'))
  await gm.getByLabel('Range').fill('30 ft')

  gm = await app.restart()
  await expect(button(gm, 'Jim').first()).toBeVisible()
  expect(await app.ask('homebrew.list', {})).toMatchObject({
    tables: [{ id: 'omens', rows: ['A crow', 'Two crows'] }],
    conditions: [{ name: 'soaked', changes: [{ kind: 'disadvantage', on: { roll: 'check' } }] }],
    substances: [{ name: 'Rotgut', feat: { name: 'Iron gut', seconds: 3600 } }],
    plasmids: [{ name: 'Spark', cost: 4, range: 'self' }],
  })
  await gm.keyboard.press('ControlOrMeta+7')
  await gm.getByRole('tab', { name: 'Plasmids' }).click()
  await expect(gm.getByLabel('Range')).toHaveValue('30 ft')
})
