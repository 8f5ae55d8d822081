import { expect, expectAccessible, test } from './app'
import { newCampaign } from './screen'

test('spells are cast from the one search, and written in Homebrew', async ({ app }) => {
  const { gm } = app
  const ui = await newCampaign(
    app,
    'pc Cora level 5 hp 38 dc 15 slots 4 3 2 init 20',
    'pc Jim hp 40 ac 15 init 9',
    'start',
  )

  await test.step('its name, the targets, Enter', async () => {
    await ui.keys('chaste')
    await ui.form.getByRole('checkbox', { name: 'Jim' }).check()
    await expectAccessible(gm)
    await ui.keys('\n')
    await expect(ui.row('Jim')).toContainText('AC 17')
    await expect(ui.row('Cora')).toContainText('Haste')
  })

  await test.step('the form says what a second spell ends', async () => {
    await ui.keys('cbless')
    await expect(ui.form).toContainText('that ends Haste')
    await ui.keys('\n')
    await expect(ui.row('Jim')).toContainText('Lethargy')
  })

  await test.step('a tag is offered again', async () => {
    await ui.keys('cOiled 3\n')
    await expect(ui.form).toBeHidden()
    await ui.keys('c')
    await ui.form.getByRole('button', { name: 'Oiled' }).click()
    await expect(ui.form.getByLabel('Lasts')).toHaveValue('3')
    await ui.form.getByText('How it ends').click()
    await ui.form.getByRole('button', { name: /effect/i }).click()
    await gm.keyboard.press('Escape')
  })

  await test.step('a spell of one’s own shows how it is read', async () => {
    await gm.getByRole('navigation').getByRole('button', { name: 'Homebrew' }).click()
    await gm.getByRole('tab', { name: 'Spells' }).click()
    await gm.getByRole('button', { name: /^New/ }).first().click()
    await gm.getByLabel('Name').fill('Rime')
    await gm.getByLabel('Its text').fill('Make a ranged spell attack. On a hit, the target takes 2d6 cold damage.')
    await expect(gm.getByRole('region', { name: 'How it is read' })).toContainText('2d6 cold')
    await expectAccessible(gm)
    await gm.getByRole('button', { name: 'Save', exact: true }).click()
    await expect(gm.getByText('Saved in this campaign.')).toBeVisible()
  })
})
