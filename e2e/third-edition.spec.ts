import { expect, expectAccessible, test } from './app'
import { button, newCampaign } from './screen'

test('a 3.5e fight asks for initiative, and takes ability damage and a cold iron hit', async ({ app }) => {
  const { gm } = app
  const ui = await newCampaign(app, 'edition 3.5', 'pc Ann level 2 hp 40 str 14', 'npc Imp hp 30 dr 5 init 10')

  await button(ui.order, 'Start fight').click()
  await ui.due.locator('.ask input').first().fill('18')
  await gm.keyboard.press('Enter')
  await expect(ui.order.getByRole('heading')).toHaveText('Round 1')
  await expect(ui.heading).toHaveText('Ann')

  await ui.focus.getByRole('button', { name: /Other harm/ }).click()
  await button(gm, 'Ability damage…').click()
  await ui.keys('3\n')
  await expect(ui.focus).toContainText('Strength: 3 damage')

  await ui.name('Imp').click()
  await ui.keys('8')
  await gm.getByRole('checkbox', { name: 'Cold iron' }).check()
  await expect(ui.focus.getByRole('list', { name: 'Result' })).toContainText('30 → 27')
  await gm.getByRole('checkbox', { name: 'Weapon' }).uncheck()
  await expect(ui.focus.getByRole('list', { name: 'Result' })).toContainText('30 → 22')
  await expectAccessible(gm)

  await gm.keyboard.press('Escape')
  await app.run('pc Cleric hp 20 slots 2 1')
  await ui.name('Cleric').click()
  await button(gm, 'Condition or spell').click()
  await ui.keys('Bless')
  await ui.form.getByLabel('Cast by').selectOption({ label: 'Cleric' })
  await ui.form.getByLabel('Slot').selectOption('Level 2')
  await ui.form.getByRole('button', { name: /^Cast/ }).click()
  await expect(ui.log).toContainText('Cleric casts Bless')
  await ui.name('Cleric').click()
  await expect(button(ui.focus, 'Level 2 slot · 0/1')).toBeVisible()
})
