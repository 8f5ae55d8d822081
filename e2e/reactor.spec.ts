// An evening at a 3.5e table: plasmids, in a reactor, with a GM's slips.
import { expect, expectAccessible, test } from './app'
import { withPanels } from './panels'

test('an evening in the reactor', async ({ app }) => {
  test.slow()
  const { gm } = app
  const { name, row, heading, focus, form, due, log, keys, choose, item, panel, unfold, submit, more, answer } =
    await withPanels(
      app,
      'preset 3.5e',
      'pc Ada level 4 hp 34 ac 16 con 14 dex 14 fort 6',
      'pc Bram level 6 hp 52 ac 19 con 14 str 17 fort 7',
      'pc Cleo level 5 hp 30 ac 13 con 12 str 12 dex 16 fort 2',
      'pc Dov level 5 hp 38 ac 17 con 13 fort 5',
      'plasmid learn failsafe senses @ada',
      'plasmid learn pavlov @ada @bram',
    )
  const press = (title: string, button: string) =>
    item(title).getByRole('button', { name: button, exact: true }).click()

  await test.step('Ada learns and readies Jaunt, and Cleo gets the suit', async () => {
    await name('Ada').click()
    await panel('Plasmids').getByRole('button', { name: 'Learn a plasmid' }).click()
    await form.getByRole('combobox').selectOption('jaunt')
    await submit('Learn a plasmid')
    await press('Jaunt', 'Ready…')
    await submit('Ready')
    await expect(row('Ada')).toContainText(/Strain 0\/18.*Pavlov.*Jaunt/)
    await name('Cleo').click()
    await unfold('Radiation')
    await gm.getByRole('button', { name: 'Put on suit' }).click()
    await expect(row('Cleo')).toContainText(/AC 15.*Suit/)
    await gm.keyboard.press('Escape')
  })

  await test.step('three hours in the turbine hall', async () => {
    await keys('o')
    await form.getByLabel('Zone name').fill('Turbine hall')
    await form.getByLabel('Radiation').selectOption('mild')
    await submit('Make zone')
    await form.getByRole('button', { name: 'Party enters' }).click()
    await expect(row('Ada')).toContainText('Mild · DC 12')
    await expect(row('Cleo')).toContainText('Very Mild · DC 10')
    await app.type('wait 3h')
    await expect(due.getByRole('article', { name: 'radiation' })).toHaveCount(1)
    await answer('Ada: Fortitude save', 15)
    await answer('Dov: Fortitude save', 12)
    await answer('Bram: Fortitude save', 9)
    await answer('Bram: d6', 4)
    await answer('Bram: d6', 2)
    await expect(due.getByRole('article', { name: 'radiation' })).toHaveCount(1)
    await answer('Bram: 2d6', 7)
    await expect(row('Bram')).toContainText(/40\/40.*Sick.*Exhausted/)
    await name('Bram').click()
    for (const words of ['Fortitude +5', 'Speed 15', 'Strength: 7 drain', 'Touch', 'Flat-footed'])
      await expect(focus).toContainText(words)
    await expectAccessible(gm)
  })

  await test.step('a fight, with a wrong target and Next pressed twice', async () => {
    await app.run('npc Hound hp 30 int 2', 'init 20 @ada', 'init 15 @hound', 'init 10 @bram @cleo @dov', 'start')
    await expect(row('Hound')).toContainText('Flat-footed')
    await name('Dov').click()
    await keys('9\n')
    await expect(row('Dov')).toContainText('29/38')
    await name('Ada').click()
    for (const strain of [6, 12, 18]) {
      await press('Jaunt', 'Use')
      await expect(row('Ada')).toContainText(`Strain ${strain}/18`)
    }
    await press('Pavlov', 'Use')
    await expect(row('Ada')).toContainText(/Strain 24\/18.*Fatigued/)
    const slip = log.getByRole('listitem').filter({ hasText: 'Dov for 9' })
    await slip.hover()
    await slip.hover()
    await slip.getByRole('button', { name: 'Take back' }).click()
    await expect(row('Dov')).toContainText('38/38')
    await gm.keyboard.press('Escape')
    await keys('nn')
    await expect(heading).toHaveText('Bram')
    await keys('z')
    await expect(heading).toHaveText('Hound')
    await expect(row('Bram')).toContainText('Flat-footed')
    await name('Ada').click()
    await press('Pavlov', 'Bitten…')
    await form.getByRole('checkbox', { name: 'Hound' }).check()
    await submit('Bitten')
    await expect(due).toContainText('Nothing waits')
    await expect(log).toContainText(/Hound (passed|failed) a Fortitude save, -?\d+ against DC 13/)
  })

  await test.step('Ada pushes too far, and a swap is spoiled', async () => {
    await press('Failsafe Senses', 'Ready…')
    await submit('Ready')
    await app.type('dmg 5 @ada')
    await answer('Ada: Concentration check', 14)
    await expect(item('Failsafe Senses')).toContainText('not readied')
    await press('Jaunt', 'Use: DC 27')
    await answer('Ada: Fortitude save', 19)
    await expect(row('Ada')).toContainText(/Strain 24\/18.*Exhausted/)
    await expect(panel('Plasmids').getByRole('button', { name: /^Use/ })).toHaveCount(0)
    await expectAccessible(gm)
  })

  await test.step('the core vents on Cleo, whose suit makes it Dangerous', async () => {
    await name('Cleo').click()
    await panel('Radiation').getByRole('button', { name: 'Instant dose' }).click()
    await form.getByRole('combobox', { name: 'Dose' }).selectOption('extreme')
    await submit('Instant dose')
    await answer('Cleo: 10d6', 33)
    await answer('Cleo: Fortitude save', 20)
    await expect(row('Cleo')).toContainText(/[-−]3\/30.*Dying/)
    await app.type('heal 8 @cleo')
    await expect(row('Cleo')).toContainText('5/30')
  })

  await test.step('Dov’s player goes home; the rest sleep outside, and Bram is cured', async () => {
    await name('Dov').click({ button: 'right' })
    await choose('absent')
    await app.run('dmg 40 @hound', 'end')
    await gm.keyboard.press('Escape')
    await gm.keyboard.press('Shift+S')
    await expect(form).toContainText('Turbine hall')
    await form.getByRole('checkbox', { name: /leave/i }).check()
    await submit('A night’s rest')
    await expect(row('Ada')).toContainText('Strain 0/18')
    await expect(row('Cleo')).toContainText('10/30')
    await name('Bram').click()
    await press('Radiation sickness', 'Remove disease')
    await press('Strength', 'Restoration')
    await expect(row('Bram')).toContainText('52/52')
    await expect(row('Bram')).not.toContainText(/Sick|Exhausted/)
  })

  await test.step('the next day’s DC is one higher, and a disease can be changed in place', async () => {
    await app.type('wait 1d')
    await expect(row('Dov')).toContainText('DC +1')
    await name('Ada').click()
    await panel('Radiation').getByRole('button', { name: 'Add exposure' }).click()
    await form.getByLabel('Time', { exact: true }).fill('3h')
    await submit('Add exposure')
    await expect(due).toContainText('DC 13')
    await due.getByRole('button', { name: 'Fail' }).click()
    await answer('Ada: d6', 1)
    await answer('Ada: d6', 1)
    await answer('Ada: 2d6', 12)
    await expect(row('Ada')).toContainText('Helpless')
    await more('Nerve Degradation', 'Waive')
    await expect(row('Ada')).not.toContainText('Helpless')
  })
})
