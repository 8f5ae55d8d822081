import { expect, expectAccessible, test } from './app'
import { button, newCampaign, partsOf } from './screen'

test('the world moves on the clock', async ({ app }) => {
  const { gm } = app
  const { due, form, names } = await newCampaign(
    app,
    'preset element-133',
    'pc Jim level 3 hp 30',
    'pc Ada level 3 hp 25',
  )
  await app.ask('play.run', {
    commands: [
      {
        type: 'homebrew.save',
        contents: { tables: [{ id: 'road', name: 'Road', rows: ['1d1+1 ghouls crawl out of a bus'] }] },
      },
      { type: 'zone.save', name: 'Core', levels: { 'radiation-5e': 'low' } },
      { type: 'encounter.create', encounter: 'e', name: 'Crypt' },
    ],
  })
  const coming = gm.getByRole('region', { name: 'Coming' })
  const clock = gm.getByRole('group', { name: 'Clock' })
  await expect(clock).toContainText('2 A.T.E.')

  await test.step('an event is scheduled, and is secret until it is shown', async () => {
    await button(coming, 'Schedule…').click()
    await form.getByLabel('What happens').fill('The core worsens')
    await form.getByLabel('When').fill('11:00')
    await form.getByLabel('Repeat every').fill('6h')
    await form.getByLabel('Roll on').selectOption('Road')
    await form.getByLabel('Change').selectOption('Core')
    await expect(form).toContainText('Day 1, 11:00')
    await expectAccessible(gm)
    await button(form, 'Schedule').click()
    await gm.keyboard.press('ControlOrMeta+Shift+P')
    const players = await app.player()
    await expect(players.locator('body')).toContainText('2 A.T.E.')
    await expect(players.locator('body')).not.toContainText('core')
    await button(coming, /^Show players the countdown/).click()
    await expect(players.locator('body')).toContainText('The core worsens: 3 h')
  })

  await test.step('Rest says what it will run into, and stops there', async () => {
    const { outcome } = await app.ask('line.preview', { line: 'wait 5h', selection: [] })
    expect(outcome?.lines).toEqual(['It stops in 3 h: The core worsens'])
    await button(clock, 'Rest').click()
    await expect(form).toContainText('Long rest will stop on the way: The core worsens, in 3 h')
    await button(form, 'Long rest').click()
    await expect(clock).toContainText('11:00')
    await expect(due).toContainText('Core is now Medium radiation')
    await expectAccessible(gm)
    await button(due, /^Add 2 × Ghoul/).click()
    await expect(names).toHaveCount(3)
    await gm.keyboard.press('ControlOrMeta+z')
    await button(due, 'End the skip here').click()
  })

  await test.step('a journey says when it arrives', async () => {
    await button(clock, 'Travel…').click()
    await form.getByLabel('Miles', { exact: true }).fill('36')
    await form.getByLabel('Check for encounters').check()
    await expect(form).toContainText('to Day 2, 10:00, with 1 night in camp')
    await expectAccessible(gm)
    await button(form, 'Set out').click()
    await expect(due).toContainText('A journey of 36 miles')
  })

  await test.step('a table is rolled', async () => {
    await button(coming, 'Tables…').click()
    await button(form, 'Roll on Road').click()
    await expect(gm.getByRole('log').getByRole('listitem').first()).toHaveText(/^\s*Road, 1: 2 \(1d1\+1\) ghouls/)
  })

  await test.step('Homebrew rolls it too', async () => {
    await button(gm, 'Homebrew').click()
    await gm.getByRole('tab', { name: 'Tables' }).click()
    await button(gm, 'Road').click()
    await button(gm, 'Roll').click()
    await button(gm, 'Go to Play').click()
    await expect(gm.getByRole('log').getByText(/^\s*Road, 1: 2 \(1d1\+1\) ghouls/)).toHaveCount(2)
  })

  await test.step('the builder fills a difficulty', async () => {
    await gm.keyboard.press('ControlOrMeta+4')
    await button(gm, 'Fill to a difficulty…').click()
    await form.getByLabel('Up to').selectOption('Hard')
    await form.getByLabel('With').selectOption('Raider')
    await button(form, 'Fill').click()
    await expect(gm.getByRole('group', { name: 'Difficulty' }).getByRole('heading')).toHaveText('Hard')
  })

  await test.step('all of it survives a kill, and the event can be changed and cancelled', async () => {
    const again = await app.restart('kill')
    const parts = partsOf(again)
    await expect(parts.due).toContainText('Add 2 × Ghoul')
    const event = button(again.getByRole('region', { name: 'Coming' }), /^The core worsens/)
    await event.click()
    await expect(parts.form.getByLabel('Repeat every')).toHaveValue('6h')
    await button(parts.form, 'Cancel the event').click()
    await expect(event).toHaveCount(0)
  })
})
