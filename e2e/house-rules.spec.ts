import { expect, expectAccessible, test } from './app'
import { button } from './screen'

test('a roll says what it is about, anyone’s hero points go on it, and the GM picks what a cure ends', async ({
  app,
}) => {
  const { gm } = app
  const due = gm.getByRole('region', { name: 'Due' })
  const log = gm.getByRole('region', { name: 'Log' })
  const call = gm.getByRole('dialog', { name: 'Call for a roll' })
  const total = due.getByLabel('Ann’s total')
  await app.ask('campaigns.sample', {})
  await app.run('pc Ann hp 40', 'pc Jim hp 40', 'hero +9 @jim', 'injure severed ear @ann')
  await button(gm.getByRole('region', { name: 'Turn order' }), 'Ann').click()

  await gm.keyboard.press('v')
  await expect(call.getByLabel('Magic')).toBeVisible()
  await call.getByLabel('Save, check or skill').selectOption({ label: 'Perception' })
  await call.getByLabel('Hearing').check()
  await call.getByLabel('DC').fill('12')
  await expectAccessible(gm)
  await button(call, 'Call for it').click()
  await expect(due).toContainText(/\+0\s*dis/)

  await total.fill('10')
  await due.getByLabel('Whose hero points').selectOption({ label: 'Jim has 9 hero points' })
  await button(due, /^Spend 2/).click()
  await expect(log).toContainText('Jim turned a roll with 2 hero points (for Ann')

  await button(gm.getByRole('region', { name: 'Turn order' }), 'Ann').click()
  await gm.keyboard.type('12')
  await gm.getByRole('textbox', { name: 'Hero points' }).fill('3')
  await gm.getByLabel('Spent by').selectOption({ label: 'Jim' })
  await gm.getByRole('textbox', { name: 'Hero points' }).press('Enter')
  await expect(log).toContainText('12 + 3 = 15')

  await app.run('ionize low @ann', 'cond poisoned @ann', 'cure lesser @ann', 'medkit minor @ann')
  await total.fill('7')
  await due.getByLabel('Whose hero points').selectOption({ label: 'of Jim’s 4 hero points' })
  await due.getByLabel('hero points to add').fill('4')
  await expectAccessible(gm)
  await total.press('Enter')
  await expect(log).toContainText('Ann healed 11')
  await button(due, 'Poisoned').click()
  await expect(log).toContainText('Ann is no longer poisoned')
  await expect(log).not.toContainText('no longer ionized')
})
