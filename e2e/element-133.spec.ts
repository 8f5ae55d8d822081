import type { Page } from '@playwright/test'
import { expect, expectAccessible, test } from './app'
import { button } from './screen'

const region = (gm: Page, name: string) => gm.getByRole('region', { name })
const panel = (gm: Page, name: string) => gm.getByRole('group', { name, exact: true }).last()
/** A popover of its own, or a group in its panel's. */
const form = (gm: Page, name: string) =>
  gm.getByRole('dialog', { name, exact: true }).or(gm.getByRole('group', { name, exact: true }))
const pick = (gm: Page, name: string) => button(region(gm, 'Turn order'), name).click()

async function answer(gm: Page, name: string, what: string, total: number) {
  const field = gm.getByRole('group', { name: `${name}: ${what}` }).getByLabel(`${name}’s total`)
  await field.fill(String(total))
  await field.press('Enter')
}

async function fromMenu(gm: Page, about: string, item: string) {
  await button(gm, `More for ${about}`).last().click()
  await gm.getByRole('menuitem', { name: item }).click()
}

test('hero points turn an injury save, and the injury is picked, tended and heals', async ({ app }) => {
  const { gm } = app
  await app.ask('campaigns.sample', {})
  await pick(gm, 'Juno')
  await button(panel(gm, 'Hero points'), 'Award…').click()
  await form(gm, 'Award…').getByLabel('Reason').fill('went in first')
  await gm.keyboard.press('Enter')
  await expect(panel(gm, 'Hero points')).toContainText('7 of 20')
  await expect(region(gm, 'Log')).toContainText('Juno earned 1 hero point: went in first')

  await app.run('dmg 20 @juno')
  await expect(region(gm, 'Due')).toContainText('7+: a minor injury · 13+: no injury')
  await answer(gm, 'Juno', 'Con save', 5)
  await button(gm, /Spend 2/).click()
  await answer(gm, 'Juno', 'd6', 1)
  await expect(panel(gm, 'Hero points')).toContainText('5 of 20')
  await fromMenu(gm, 'Minor Scar', 'Pick another…')
  await form(gm, 'Pick another…').getByLabel('Injury').selectOption('limp')
  await button(gm, 'Pick another').click()
  await expect(region(gm, 'In focus')).toContainText(/Speed\s*25/)

  await button(region(gm, 'In focus'), 'Dash').click()
  await answer(gm, 'Juno', 'Dex save', 1)
  await expect(region(gm, 'Turn order')).toContainText('Prone')

  await button(gm, /^Treatment/).click()
  await button(panel(gm, 'Treatment'), 'Tend, DC 13…').click()
  await form(gm, 'Tend, DC 13…').getByLabel('Medicine total').fill('13')
  await expectAccessible(gm)
  await gm.keyboard.press('Enter')
  await expect(region(gm, 'Log')).toContainText('Moss tended Juno’s Limp, 13 against DC 13: heals in 1 d')
  await expect(button(gm, /^Treatment/)).toBeHidden()
  // The sample's countdown stops the skip on the way.
  await app.run('wait 1d', 'wait resume')
  await expect(region(gm, 'In focus')).toContainText(/Speed\s*30/)
})

test('a boss is split into named parts, loses one and flees; cover and a med kit are used', async ({ app }) => {
  const { gm } = app
  await app.ask('campaigns.create', { name: 'Pump hall', preset: 'element-133' })
  await app.run('rolls ask', 'pc Jim hp 40 ac 15', 'npc Hulk cr 10 hp 200 size huge', 'start')
  await pick(gm, 'Hulk')
  await button(gm, 'Parts').click()
  await button(gm, 'Name the parts…').click()
  await form(gm, 'Name the parts…').getByLabel('Parts').fill('Body, Claw, Tail, Sac')
  await gm.keyboard.press('Enter')
  await expect(panel(gm, 'Parts')).toContainText('Claw 50/50')
  await expectAccessible(gm)
  await gm.keyboard.press('Escape')

  await button(region(gm, 'In focus'), /Claw/).click()
  await gm.keyboard.type('58')
  await gm.keyboard.press('Enter')
  await expect(region(gm, 'Log')).toContainText('Claw 50 → 0, Body 50 → 42')
  await answer(gm, 'Hulk', 'Con save', 4)
  await answer(gm, 'Hulk', 'd20', 19)
  await pick(gm, 'Hulk')
  await expect(region(gm, 'Turn order')).toContainText('Broken Jaw')
  await button(region(gm, 'Due'), 'Flees').click()
  await expect(region(gm, 'Log')).toContainText('Hulk left the scene')

  await app.run('hp 10 @jim')
  await pick(gm, 'Jim')
  await button(gm, 'Cover and gear').click()
  await button(gm, '¾ +3').click()
  await expect(region(gm, 'In focus')).toContainText(/AC\s*18/)
  await button(gm, 'Use…').click()
  await form(gm, 'Use…').getByLabel('Total rolled').fill('11')
  await gm.keyboard.press('Enter')
  await expect(region(gm, 'Log')).toContainText('Jim healed 11 (Minor med kit), to 21/40')
})

test('verdicts move the meter, which locks at 0 for the GM to pick the outcome', async ({ app }) => {
  const { gm } = app
  await app.ask('campaigns.sample', {})
  await app.run('session end evil')
  await button(gm, /^Alignment meter/).click()
  const meter = gm.getByRole('dialog').getByRole('group', { name: 'Alignment meter' })
  await button(meter, 'Judge session 2…').click()
  await form(gm, 'Judge session 2…').getByLabel('Note').fill('shared the water')
  await gm.keyboard.press('Enter')
  await expect(meter).toContainText('Session 2: good, +1')
  await expectAccessible(gm)

  await button(meter, 'Begin Phase Two').click()
  await button(meter, 'Begin Phase Three').click()
  await button(meter, 'Good civilization').click()
  await expect(meter).toContainText('Locked. A good civilization: the party plays supervillains')
  await gm.keyboard.press('Escape')
  await button(region(gm, 'Due'), 'Retire them').click()
  await expect(region(gm, 'Log')).toContainText('Juno retired')
})

test('a round of drinks is repeated with one key, and ends in a hangover', async ({ app }) => {
  const { gm } = app
  await app.ask('campaigns.create', { name: 'Tavern', preset: '5e' })
  await app.run('rules intoxication', 'pc Joe hp 44 con 8', 'pc Mara hp 38 con 18')
  await button(gm, 'Round of drinks').first().click()
  await button(gm, 'Serve a round…').click()
  await form(gm, 'Serve a round…').getByLabel('Drink').selectOption('very-strong')
  await button(gm, 'Serve a round').click()
  await gm.keyboard.press('Escape')
  await answer(gm, 'Joe', 'Con save', 9)
  await expect(region(gm, 'Turn order')).toContainText('Tipsy · 0 pts')

  await gm.keyboard.press('d')
  await expect(region(gm, 'Turn order')).toContainText('Merry · 8 pts')
  await answer(gm, 'Joe', 'Con save', 10)
  await answer(gm, 'Joe', 'd4', 1)
  await answer(gm, 'Joe', 'Con check', 13)
  await pick(gm, 'Joe')
  await expect(panel(gm, 'Drink')).toContainText(/Stage 2, bold.*Liquid Courage.*5 temporary hit points/s)
  await expectAccessible(gm)

  await app.run('rest long')
  await expect(panel(gm, 'Drink')).toContainText('Hung over')
})
