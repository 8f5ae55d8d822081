import { expect, expectAccessible, test } from './app'
import { button, newCampaign, stepsOf } from './screen'

test('a dragon and a mage fight from their stat blocks', async ({ app }) => {
  const { gm } = app
  const ui = await newCampaign(
    app,
    'pc Mara hp 400 ac 2 init 10',
    'pc Joe hp 400 init 5',
    'add adult red dragon init 20',
    'add mage init 15',
    'start',
  )
  const click = (name: string | RegExp, within = ui.focus) => within.getByRole('button', { name }).first().click()

  await test.step('an attack takes a target, and deals its damage', async () => {
    // Only a natural 1 misses AC 2.
    await expect(async () => {
      await click('Melee Weapon Attack: +14 to hit')
      await click(/^Mara/, ui.form)
      await expect(ui.row('Mara')).not.toContainText('400/400', { timeout: 2000 })
    }).toPass()
    await expect(ui.log).toContainText('against AC 2')
  })

  await test.step('the breath asks each target for a save, and is spent', async () => {
    await click('DC 21 Dexterity saving throw')
    await ui.form.getByLabel('Mara').check()
    await ui.form.getByLabel('Joe').check()
    await ui.keys('\n')
    await expect(ui.due.getByRole('group')).toHaveCount(2)
    await expect(ui.due).toContainText('DC 21')
    await app.run('answer pass @party')
    await gm.keyboard.press('Escape')
    await expect(ui.focus.getByRole('group', { name: 'Fire Breath: 0 of 1 left' })).toBeVisible()
  })

  await test.step('a spell spends its slot, by keyboard', async () => {
    await app.run('next')
    await ui.focus.getByRole('button', { name: 'fly', exact: true }).press('Enter')
    await expectAccessible(gm)
    await gm.keyboard.press('Enter')
    await expect(ui.focus.getByRole('group', { name: 'Level 3 slot: 2 of 3 left' })).toBeVisible()
    await expect(ui.row('Mage')).toContainText('Concentrating')
  })

  await test.step('the dragon is offered its legendary actions after the mage', async () => {
    await app.run('next')
    await click('Wing Attack (2)', ui.due)
    await expect(ui.log).toContainText('used Wing Attack (1 of 3 left)')
  })
})

test('a multiattack takes two clicks, and a ghoul’s claw two and the save', async ({ app }) => {
  const { gm } = app
  const heroes = ['pc Mara hp 400 ac 2 init 10', 'pc Joe hp 400 ac 2 init 5']
  const ui = await newCampaign(app, ...heroes, 'add troll init 20', 'add ghoul init 15', 'damage average', 'start')
  const use = async (feature: string, target: RegExp) => {
    await button(ui.focus, feature).click()
    await ui.form.getByRole('button', { name: target }).click()
  }

  expect(await stepsOf(gm, () => use('Multiattack.', /^Mara/))).toEqual({ clicks: 2, keys: 0 })
  await expect(ui.log.getByText(/Troll’s (Bite|Claw) .* Mara/)).toHaveCount(3)
  await app.run('undo', 'rolls ask')
  await expect(ui.row('Mara')).toContainText('400/400')

  await test.step('an attack is dropped in the form, and another re-aimed on its card', async () => {
    await button(ui.focus, 'Multiattack.').click()
    await ui.form.getByLabel('Make Bite').uncheck()
    await expectAccessible(gm)
    await ui.form.getByRole('button', { name: /^Mara/ }).click()
    await button(ui.due, 'Hit').click()
    await expect(ui.row('Mara')).toContainText('389/400')
    await ui.due.getByLabel('Whom Troll attacks').selectOption({ label: 'Joe' })
    await expectAccessible(gm)
    await ui.due.getByLabel('Troll’s total').fill('12')
    await ui.keys('\n')
    await expect(ui.row('Joe')).toContainText('389/400')
    await expect(ui.due.getByRole('article')).toHaveCount(0)
  })

  await app.run('next', 'rolls characters')
  // Only a natural 1 misses AC 2.
  await expect(async () => {
    await use('Claws.', /^Joe/)
    await expect(ui.due).toContainText('DC 10', { timeout: 2000 })
  }).toPass()
  await ui.keys('9\n')
  await expect(ui.row('Joe')).toContainText('Paralyzed')
})

test('a zone that is being drawn up shows each character’s odds, and changes nothing', async ({ app }) => {
  const ui = await newCampaign(app, 'preset element-133', 'pc Mara level 5 hp 38 con 14', 'pc Joe level 5 hp 44 con 20')
  await app.gm.getByRole('button', { name: /^Zones/ }).click()
  await ui.form.getByLabel('Zone name').fill('Reactor pit')
  await ui.form.getByRole('combobox').first().selectOption({ label: 'Heavy' })
  const forecast = app.gm.getByRole('region', { name: 'Forecast' })
  await expect(forecast.getByRole('row', { name: /Mara/ }).getByRole('cell').first()).toHaveText('75%')
  await expect(forecast.getByRole('row', { name: /Joe/ }).getByRole('cell').first()).toHaveText('60%')
  await expectAccessible(app.gm)
  await expect(ui.row('Mara')).toContainText('38/38')
  await expect(ui.due.getByRole('article')).toHaveCount(0)
})
