// The common tasks, each in the number of steps that it may take.
import { expect, test } from './app'
import { newCampaign, partsOf, stepsOf } from './screen'

test('each common task takes its few steps', async ({ app }) => {
  const { gm } = app
  const { order, name, row, names, heading, due, form, keys, focus, log } = partsOf(gm)
  const task = (title: string, steps: { clicks?: number; keys?: number }, act: () => Promise<unknown>) =>
    test.step(title, async () => expect(await stepsOf(gm, act)).toEqual({ clicks: 0, keys: 0, ...steps }))

  await task('first launch to a running fight', { clicks: 2 }, async () => {
    await gm.getByRole('button', { name: 'Open the sample campaign' }).click()
    await order.getByRole('button', { name: 'Start fight' }).click()
    await expect(order.getByRole('heading')).toHaveText('Round 1')
  })

  await newCampaign(app, 'rules big-beasties intoxication', 'pc Joe level 5 hp 44', 'npc Hulk cr 10 hp 200 size huge')
  await expect(name('Joe')).toBeVisible()

  await test.step('a new character: five fields', async () => {
    await gm.keyboard.press('Shift+A')
    await keys('Mara\t5\t38\t15\t14\n')
    await expect(row('Mara')).toContainText(/38\/38\s*AC 15/)
    await expect(form.getByLabel('Name')).toBeFocused()
  })
  await expect(form.getByLabel('Name')).toHaveValue('')
  await expect(form.getByLabel('HP')).toHaveValue('')
  await gm.keyboard.press('Escape')
  await expect(form).toBeHidden()

  await task('everyone’s initiative', { keys: 1 + 3 + 3 }, async () => {
    await keys('i')
    await expect(form.getByLabel('Joe’s initiative')).toBeFocused()
    await keys('41\n42')
    await app.gm.keyboard.press('ControlOrMeta+Enter')
    await expect(order.getByRole('heading')).toHaveText('Round 1')
    await expect(names).toHaveText(['Mara', 'Joe', 'Hulk'])
  })

  await task('next turn', { keys: 1 }, async () => {
    await keys('n')
    await expect(heading).toHaveText('Joe')
  })

  await task('undo', { keys: 1 }, async () => {
    await keys('z')
    await expect(heading).toHaveText('Mara')
  })

  await task('damage one creature', { clicks: 1, keys: 2 }, async () => {
    await name('Joe').click()
    await keys('7\n')
    await expect(row('Joe')).toContainText('37/44')
  })

  await task('damage one pool', { clicks: 1, keys: 3 }, async () => {
    const pool = row('Hulk')
      .getByTitle(/^Aim at/)
      .nth(1)
    await pool.click()
    await keys('12\n')
    await expect(pool).toHaveAttribute('title', /38\/50$/)
  })

  await app.ask('play.run', {
    commands: [
      {
        type: 'roll.call',
        creatures: [(await row('Mara').getAttribute('data-creature'))!],
        roll: 'save',
        ability: 'con',
        dc: 12,
      },
    ],
  })
  await expect(due).toContainText('DC 12')
  await task('a player’s physical roll', { keys: 3 }, async () => {
    await keys('14\n')
    await expect(due).toContainText('Nothing waits')
    await expect(row('Hulk')).toContainText('188/200')
  })

  await task('four goblins into a running fight', { clicks: 2 }, async () => {
    await order.getByRole('button', { name: 'Add', exact: true }).click()
    await form.getByRole('button', { name: 'Add 4 Goblin', exact: true }).click()
    await expect(name('Goblin ×4')).toBeVisible()
  })

  await test.step('four more, in one typed line', async () => {
    await keys('/add 4 orc\n')
    await expect(name('Orc ×4')).toBeVisible()
    await gm.keyboard.press('Escape')
  })

  await task('a fireball on five, two of whom save', { clicks: 4, keys: 5 }, async () => {
    await name('Orc ×4').click()
    await order.getByLabel('Pick Joe').click()
    await keys('11fi')
    await focus.getByLabel('Orc 2 saved').click()
    await focus.getByLabel('Joe saved').click()
    await expect(focus.getByRole('list', { name: 'Result' }).getByRole('listitem').last()).toContainText('5')
    await keys('\n')
    await expect(row('Joe')).toContainText('32/44')
    for (const left of ['1: 4', '2: 10', '3: 4', '4: 4']) await expect(name(`Orc ${left}/15`)).toBeVisible()
  })

  await app.ask('display.open', { open: true })
  const tv = await app.player()
  await expect(tv.locator('body')).toContainText('Mara')
  await task('black out the player screen', { keys: 1 }, async () => {
    await keys('b')
    await expect(tv.locator('body')).toHaveText('')
  })

  await gm.getByRole('button', { name: 'Round of drinks' }).click()
  await form.getByRole('button', { name: 'Serve a round…' }).click()
  await form.getByRole('button', { name: 'Serve a round', exact: true }).click()
  await expect(form).toHaveCount(1)
  await gm.keyboard.press('Escape')
  await task('repeat a round of drinks', { keys: 1 }, async () => {
    await keys('d')
    await expect(log.getByText('Mara drank')).toHaveCount(2)
  })

  await task('a timed condition', { clicks: 1, keys: 7 }, async () => {
    await name('Joe').click()
    await keys('cpoi 3\n')
    await expect(row('Joe')).toContainText(/Poisoned\s*3 rounds/)
  })
})
