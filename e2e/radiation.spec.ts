import { expect, expectAccessible, test } from './app'
import { withPanels } from './panels'

test('5e radiation and mutations, through their panels', async ({ app }) => {
  const { gm } = app
  const { name, row, focus, form, due, log, keys, choose, item, panel, unfold, submit, more, answer } =
    await withPanels(
      app,
      'rules radiation-5e mutations hero-points',
      'pc Jim level 5 hp 40 ac 15',
      'pc Mara level 5 hp 38 con 14 cha 14',
      'npc Hulk cr 10 hp 200',
      'hero +6 @mara',
    )
  await app.ask('display.open', { open: true })
  const tv = (await app.player()).locator('body')

  await test.step('a failed save cuts the maximum, and players see only the conditions', async () => {
    await name('Jim').click()
    await unfold('Radiation')
    await gm.getByRole('button', { name: 'Expose…' }).click()
    await gm.getByLabel('Intensity').selectOption('heavy')
    await expect(form.last()).toContainText('85%')
    await submit('Expose')
    await answer('Jim: Con save', 9)
    await answer('Jim: 6d6', 21)
    await expect(row('Jim')).toContainText(/19\/19.*Heavy.*save in 1 d.*Poisoned.*Weakened/)
    await expect(tv).toContainText('Poisoned')
    await expect(tv).not.toContainText(/radiat/i)
    await item('Ionized').getByRole('button', { name: 'Reveal' }).click()
    await expect(tv).toContainText('Irradiated')
    await expectAccessible(gm)
  })

  await test.step('the clock brings the repeat save, and the panel corrects and cures', async () => {
    await app.type('wait 1d')
    await answer('Jim: Con save', 12)
    await answer('Jim: 6d6', 10)
    await expect(row('Jim')).toContainText('9/9')
    await more('Ionized: Heavy', 'Edit')
    await form.getByLabel('Intensity').selectOption('medium')
    await submit('Edit')
    await item('Ionized: Medium').getByRole('button', { name: 'Lesser restoration' }).click()
    await expect(row('Jim')).toContainText('9/40')
  })

  await test.step('a Nuked monster’s turn asks who is near', async () => {
    await name('Hulk').click()
    await unfold('Mutations')
    await gm.getByRole('button', { name: 'Pick a mutation…' }).click()
    await gm.getByRole('combobox', { name: 'Mutation' }).selectOption('nuked')
    await submit('Pick a mutation')
    await expect(row('Hulk')).toContainText('Nuked')
    await app.run('init 20 @hulk', 'init 10 @mara', 'init 5 @jim', 'start')
    await due.getByRole('checkbox', { name: 'Mara' }).check()
    await due.getByRole('button', { name: 'Expose them' }).click()
  })

  await test.step('three hero points risk a mutation, which the GM rerolls in place', async () => {
    await answer('Mara: Con save', 12)
    await expect(due).toContainText(/Spend 3\s*for a pass that risks a mutation.*Spend 4\s*for a clean pass/)
    await due.getByRole('button', { name: 'Spend 3' }).click()
    await answer('Mara: Con save', 4)
    await answer('Mara: d6', 5)
    await answer('Mara: d20', 20)
    await name('Mara').click()
    await expect(focus).toContainText('Speed 45')
    await more('Quickened', 'Reroll')
    await due.getByRole('button', { name: 'Pick' }).click()
    await choose('telekinesis')
    await item('telekinesis').getByRole('button', { name: 'Use' }).click()
    await expect(panel('Mutations')).toContainText('2 of 3 uses left today. DC 13')
    await expect(row('Mara')).toContainText('38/38')
    await expect(log).toContainText('Mara mutated')
    await expect(tv).not.toContainText(/telekinesis/i)
    await item('telekinesis').getByRole('button', { name: 'Reveal' }).click()
    await expect(tv).toContainText('telekinesis')
    await expectAccessible(gm)
    await keys('nnn')
    await expect(due.getByRole('checkbox', { name: 'Mara' })).toBeChecked()
  })
})
