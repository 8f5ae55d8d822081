import { expect, expectAccessible, test } from './app'
import { button, newCampaign } from './screen'

test('what is foretold is what happens', async ({ app }) => {
  const { gm } = app
  const { due, name } = await newCampaign(
    app,
    'edition 2024',
    'pc Jim hp 90',
    'pc Bo hp 30',
    'add adult red dragon',
    ...['init 20 @jim', 'init 15 @bo', 'init 5 @adult', 'start'],
  )

  await test.step('taking back a hit says first what it will change', async () => {
    await app.run('dmg 10 @jim', 'heal 15 @jim', 'dmg 12 @jim')
    const hit = gm.getByRole('log').getByRole('listitem').filter({ hasText: 'Jim took 10' })
    await hit.hover()
    await button(hit, 'Take back').hover()
    await expect(hit.getByRole('tooltip')).toHaveText('HP stay at 78')
    await expectAccessible(gm)
    await button(hit, 'Take back').click()
    await expect(gm.getByRole('log')).toContainText('was taken back: HP stay at 78')
  })

  await test.step('a death save is judged with exhaustion', async () => {
    await app.run('cond exhaustion 2 @bo', 'dmg 30 @bo', 'next')
    await due.getByLabel('Bo’s total').fill('13')
    await expect(due).toContainText('Short by 1: 9 with Exhaustion')
    await gm.keyboard.press('Enter')
  })

  await test.step('a legendary action that is chosen on its card is not paid for again', async () => {
    await button(due, /^Wing Attack/).click()
    await name('Adult Red Dragon').click()
    const block = gm.getByRole('article', { name: /stat block/ })
    await block.locator('.feature', { hasText: 'Wing Attack' }).getByRole('button', { name: /DC 22/ }).click()
    await gm.getByRole('dialog').getByLabel('Jim').check()
    await button(gm.getByRole('dialog'), 'Use it').click()
    await expect(due.getByLabel('Jim’s total')).toBeVisible()
    await expect(gm.getByRole('log').getByText('of 3 left')).toHaveCount(1)
  })
})
