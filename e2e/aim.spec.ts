// Input lands where it was aimed.
import type { Locator } from '@playwright/test'
import { expect, expectAccessible, test } from './app'
import { button, newCampaign, stepsOf } from './screen'

const PARTY = ['pc Ann hp 40', 'pc Bo hp 40', 'pc Cy hp 40']

/** Two clicks at one point, the second `gap` ms later, counted as the system counts them. */
async function doubleClick(target: Locator, gap = 60) {
  await target.hover()
  const { mouse } = target.page()
  for (const clickCount of [1, 2]) {
    await mouse.down({ clickCount })
    await mouse.up({ clickCount })
    await target.page().waitForTimeout(gap)
  }
}

test('a double click acts once on a button that replaces itself, and twice on one that stays', async ({ app }) => {
  const { gm } = app
  const ui = await newCampaign(app, 'rules hero-points alignment radiation-5e', ...PARTY)
  const asks = ui.due.locator('.ask')

  for (const name of ['Pass', 'Fail', 'Waive', 'Roll']) {
    await test.step(`${name}, with the next roll’s beneath it`, async () => {
      await app.run('save dex 1 @ann', 'save dex 1 @bo', 'save dex 1 @cy')
      await doubleClick(button(ui.due, name).first(), name === 'Pass' ? 0 : 60)
      await expect(asks).toHaveCount(2)
      await app.run('answer waive all')
    })
  }

  await test.step('+1, which stays; Let it stand; Begin Phase Two; Leave', async () => {
    await doubleClick(button(ui.focus, '+1').first())
    await expect(ui.focus).toContainText('Ann · 2')
    await app.run('save dex 10 @ann', 'save dex 10 @bo', 'save dex 10 @cy')
    await ui.due.getByLabel('Ann’s total').fill('9')
    await ui.keys('\n')
    await doubleClick(button(ui.due, 'Let it stand'))
    await expect(asks).toHaveCount(2)
    await app.run('answer waive all')

    await doubleClick(button(ui.focus, 'Begin Phase Two'))
    await expect(button(ui.focus, 'Begin Phase Three')).toBeVisible()

    await app.run('zone Hall low', 'zone Pit low', 'enter Hall @ann', 'enter Pit @ann', 'answer waive all')
    await ui.name('Ann').click()
    await doubleClick(button(ui.focus, 'Leave').first())
    await expect(button(ui.focus, 'Leave')).toHaveCount(1)
    await app.run('leave Pit @ann')
    await gm.keyboard.press('Escape')
  })

  await test.step('Reveal, in a list that reuses its rows', async () => {
    await app.run(
      'tag Cursed @ann',
      'tag Marked @ann',
      'tag Watched @ann',
      'npc Spy hp 5 hidden',
      'npc Rat hp 5 hidden',
    )
    await gm.keyboard.press('Shift+B')
    await ui.form.getByRole('tab', { name: /^Secrets/ }).click()
    const reveals = ui.form.getByRole('button', { name: /^Reveal/ })
    await expect(reveals.nth(1)).toBeVisible()
    const before = await reveals.count()
    await doubleClick(reveals.first())
    await expect(reveals).toHaveCount(before - 1)
    await gm.keyboard.press('Escape')
  })

  await test.step('Start fight, which becomes Next; and Next, which stays', async () => {
    await app.run('remove @spy @rat', 'init 20 @ann', 'init 15 @bo', 'init 10 @cy')
    await doubleClick(button(ui.order, 'Start fight'))
    await expect(ui.heading).toHaveText('Ann')
    await doubleClick(button(ui.order, 'Next'))
    await expect(ui.heading).toHaveText('Cy')
    await doubleClick(button(ui.order, 'Next'), 0)
    await expect(ui.heading).toHaveText('Bo')
  })

  await test.step('Restore, whose answer comes later', async () => {
    await app.run('end')
    await gm.keyboard.press('ControlOrMeta+o')
    const restores = button(gm, 'Restore')
    for (const count of [1, 2]) {
      await button(gm, 'Back up now').click()
      await expect(restores).toHaveCount(count)
      await app.run('dmg 10 @ann')
    }
    for (const gap of [0, 150]) {
      const before = await restores.count()
      await doubleClick(restores.first(), gap)
      // Each restore first backs up what it replaces.
      await expect(restores.first()).toBeEnabled()
      await expect(restores).toHaveCount(before + 1)
    }
  })
})

test('in the middle and among the due rolls, no button that a click takes away lets a second click through', async ({
  app,
}) => {
  const { gm } = app
  const ui = await newCampaign(app, 'rules hero-points injuries radiation-5e alignment', 'rolls ask', ...PARTY)
  await app.run('zone Hall low', 'zone Pit heavy', 'cond prone @ann', 'cond blinded @ann', 'cond deafened @ann')
  await app.run(
    'ionize low cut 1 @ann',
    'save dex 15 @party',
    'save con 12 @bo',
    'init 20 @ann',
    'init 9 @bo @cy',
    'start',
  )
  // The page's own clicks are counted after the guard, so these are the ones that got through.
  const landed = await gm.evaluateHandle(() => {
    const clicks: Element[] = []
    document.addEventListener(
      'click',
      ({ target }) => clicks.push((target as Element).closest('button') ?? document.body),
      true,
    )
    return clicks
  })
  const buttons = ui.due
    .or(ui.focus)
    .locator('button:is(.small, [aria-label^=End]):visible:not([aria-haspopup], [aria-pressed], .link)')
  const described = () => buttons.evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.textContent).sort())
  let replaced = 0
  for (let place = 0; place < (await buttons.count()); place++) {
    const one = await buttons.nth(place).elementHandle()
    const nameOf = () => one.evaluate((it) => it.isConnected && (it.ariaLabel ?? it.textContent))
    const name = await nameOf()
    if (String(name).startsWith('Rule for')) continue
    const start = await described()
    await landed.evaluate((clicks) => clicks.splice(0).length)
    await doubleClick(buttons.nth(place), 30)
    if ((await nameOf()) === name) continue
    expect(await landed.evaluate((clicks) => clicks.length), `clicks that landed on or under ${name}`).toBe(1)
    replaced++
    await app.ask('play.undo', {})
    await expect.poll(described, `one undo takes back ${name}`).toEqual(start)
  }
  expect(replaced).toBeGreaterThan(12)
})

test('a double click leaves open the form that it opened, and acts once on the other screens', async ({ app }) => {
  const { gm } = app
  const ui = await newCampaign(app, 'rules radiation-5e', ...PARTY, 'zone Hall low')
  const go = (screen: string) => button(gm.getByRole('navigation', { name: 'Screens' }), screen).click()

  await test.step('Add, which a later click closes', async () => {
    await doubleClick(button(ui.order, 'Add'))
    await expect(ui.form.getByLabel('Search the bestiary')).toBeFocused()
    await button(ui.order, 'Add').click()
    await expect(ui.form).toBeHidden()
  })

  await test.step('the encounter builder', async () => {
    await go('Encounters')
    await doubleClick(button(gm, 'Build an encounter'))
    await doubleClick(button(gm, 'New encounter'))
    await expect(gm.getByLabel('Encounter’s name')).toBeFocused()
    expect(await app.ask('encounters.list', {})).toHaveLength(2)
    await gm.getByLabel('Search monsters').fill('2 goblin')
    await ui.keys('\n')
    for (const item of ['Hall', 'New zone']) {
      if (item === 'New zone') await app.run('zone Pit heavy')
      await doubleClick(button(gm, 'Zone'))
      await doubleClick(gm.getByRole('menuitem', { name: item }))
    }
    const zones = gm.getByRole('group', { name: 'Zones' })
    await expect(zones.getByRole('combobox').first()).toHaveValue('low')
    await expect(zones.getByRole('combobox')).toHaveCount(2)
    await expectAccessible(gm)
    await doubleClick(button(zones, 'Remove Hall'))
    await expect(zones.getByRole('combobox')).toHaveCount(1)
    await doubleClick(button(gm, 'Enter initiative…'))
    await expect(ui.form.getByLabel('Ann’s initiative')).toBeFocused()
    await gm.keyboard.press('Escape')
  })

  await test.step('a character’s removal, and the session’s end', async () => {
    await go('Party')
    await doubleClick(button(gm, 'More for Ann'))
    await doubleClick(gm.getByRole('menuitem', { name: 'Remove from the campaign' }))
    await expect(gm.getByRole('rowheader')).toHaveText([/Bo/, /Cy/])
    await button(gm, /Session 1/).click()
    await doubleClick(gm.getByRole('menuitem', { name: 'End session' }))
    await doubleClick(button(gm, 'End session 1'))
    expect(await app.ask('summary.sessions', {})).toHaveLength(2)
  })

  await test.step('a monster’s Save, and a campaign’s Delete', async () => {
    await go('Bestiary')
    await doubleClick(button(gm, 'Duplicate and change'))
    await doubleClick(button(gm, 'Save'), 0)
    expect(await app.ask('packs.monsters', {})).toHaveLength(1)
    await gm.keyboard.press('ControlOrMeta+o')
    await app.ask('campaigns.create', { name: 'Other' })
    await doubleClick(button(gm, 'Delete'))
    await expect.poll(async () => (await app.ask('campaigns.list', {})).campaigns).toHaveLength(1)
  })
})

test('what is typed goes where it was aimed', async ({ app }) => {
  const { gm } = app
  const ui = await newCampaign(app, 'rules radiation-5e', ...PARTY, 'npc Hulk hp 50', 'npc Imp hp 50')

  await test.step('the party changes zone in one click', async () => {
    await app.run('zone Hall low', 'zone Pit low', 'enter Hall @party', 'answer waive all')
    const where = ui.focus.getByRole('group', { name: 'Where the party is' })
    expect(await stepsOf(gm, () => button(where, 'Pit').click())).toEqual({ clicks: 1, keys: 0 })
    await expect(where.getByRole('button', { pressed: true })).toHaveText(['Pit'])
    await expectAccessible(gm)
    await app.run('answer waive all')
    await button(where, 'No zone').click()
    await expect(where.getByRole('button', { pressed: true })).toHaveText(['No zone'])
  })

  await test.step('number, Enter, down the whole initiative list', async () => {
    await ui.keys('i')
    await expect(ui.form.getByLabel('Ann’s initiative')).toBeFocused()
    await ui.keys('20\n10\n5\n15\n12\n\n')
    await expect(ui.names).toHaveText(['Ann', 'Hulk', 'Imp', 'Bo', 'Cy'])
    await expect(ui.order.getByRole('heading')).toHaveText('Round 1')
  })

  await test.step('a typed hit keeps its target and its attacker when the turn passes', async () => {
    await ui.name('Imp').click()
    await ui.keys('6')
    await button(ui.order, 'Next').click()
    await ui.keys('\n')
    await expect(ui.row('Imp')).toContainText('44')
    await expect(ui.log).toContainText(/Ann.*Imp|Imp.*Ann/)
    await expect(ui.heading).toHaveText('Hulk')
    await ui.keys('3')
    await button(ui.order, 'Next').click()
    await ui.keys('\n')
    await expect(ui.row('Hulk')).toContainText('47')
  })

  await test.step('d8 is a die', async () => {
    await ui.name('Bo').click()
    await ui.keys('d8')
    await expect(gm.getByLabel('Amount', { exact: true })).toHaveValue('d8')
    await gm.keyboard.press('Escape')
  })

  await test.step('the condition form takes a tag that starts as a condition does, and levels of exhaustion', async () => {
    for (const text of ['Help', 'exhaustion 2', 'exh']) {
      await button(ui.focus, 'Condition or spell').click()
      await ui.keys(`${text}\n`)
      await expect(ui.form).toBeHidden()
    }
    await expect(ui.row('Bo')).toContainText(/Exhaustion 3/)
    await expect(ui.focus.getByText('Help', { exact: true })).toBeVisible()
  })

  await test.step('Esc clears a total that was out of range', async () => {
    await gm.keyboard.press('Escape')
    await app.run('hp 0 @bo')
    await app.type('next')
    await gm.keyboard.press('Escape')
    await expect(ui.due.getByLabel('Bo’s total')).toBeVisible()
    await ui.keys('25')
    await gm.keyboard.press('Escape')
    await expect(ui.due.getByLabel('Bo’s total')).toHaveValue('')
    await ui.keys('10')
    await expect(ui.due.getByLabel('Bo’s total')).toHaveValue('10')
  })
})
