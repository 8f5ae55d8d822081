import { expect, expectAccessible, test } from './app'
import { button } from './screen'

test('a sheet, a rest, a med kit, a fight’s rewards and a level', async ({ app }) => {
  test.setTimeout(180_000)
  await app.ask('campaigns.create', { name: 'After The End', preset: 'element-133' })
  await app.run(
    'pc Mara level 2 hp 20 ac 15 con 14',
    'pc Ines level 5 hp 33 dc 15 attack 7 slots 4 3 2 hitdie 8 class Cleric',
  )
  let { gm } = app
  const go = (screen: string) => gm.getByRole('navigation').getByRole('button', { name: screen }).click()

  await go('Party')
  await button(gm, 'Mara').click()
  await gm.getByLabel('Class', { exact: true }).fill('Barbarian')
  await gm.getByRole('combobox', { name: 'Hit Die' }).selectOption('d12')
  await gm.getByLabel('Rage', { exact: true }).check()
  await button(gm, 'Counter').click()
  await gm.keyboard.type('Flare gun')
  await expectAccessible(gm)
  await button(gm, /^Save/).click()

  await button(gm, 'Gain…').click()
  await gm.getByLabel('Coins and items').fill('12 gp, 2 minor med kits')
  await gm.keyboard.press('Enter')
  await expect(gm.getByRole('group', { name: 'Treasure' }).getByText('Minor med kit · 2')).toBeVisible()

  await go('Play')
  await app.run('archetype The Protector @mara', 'dmg 9 @mara', 'dmg 9 @mara', 'dmg 4 @ines', 'rest short')
  const card = gm.getByRole('article', { name: 'Hit Dice' })
  await button(card, '1d12').click()
  await card.getByRole('textbox').fill('3')
  await gm.keyboard.press('Enter')
  await expect(card).toContainText('Mara is at 7/20, with 1 die left.')

  await app.run('add 2 ogre', 'init 30 @mara', 'start')
  await button(gm, 'Rage · 2/2').click()
  await expect(button(gm, 'Flare gun · 1/1')).toBeVisible()
  await button(gm, 'Med kit').click()
  await gm.getByRole('menuitem', { name: 'Minor med kit: 3d4+4 (2 left)' }).click()
  await gm.getByRole('article', { name: 'Minor med kit' }).getByRole('textbox').fill('10')
  await gm.keyboard.press('Enter')
  await expect(gm.getByRole('article', { name: 'Minor med kit' })).toBeHidden()

  await app.run('dmg 99 @ogres', 'end', 'xp 150 @mara')
  gm = await app.restart()
  await button(gm, 'Give 450 each').click()
  await button(gm.getByRole('group', { name: 'Rewards' }), 'Level up…').click()
  await expect(gm.getByLabel('Hit points gained')).toHaveValue('9')
  await expectAccessible(gm)
  await gm.keyboard.press('Enter')
  await go('Party')
  await expect(gm.getByRole('row', { name: /Mara/ })).toContainText('26/29')
  await expect(gm.getByRole('group', { name: 'Treasure' }).getByText('Minor med kit · 1')).toBeVisible()
  await expectAccessible(gm)
})
