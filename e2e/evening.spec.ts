// One whole evening at an Element 133 table with mutations and drink. Every die is typed, or cannot change the outcome.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'
import { playing } from './panels'

const LAST_WEEK = [
  'system mutations on',
  'system intoxication on',
  'rolls ask',
  'pc Mara level 5 hp 38 ac 15 con 14',
  'pc Joe level 5 hp 44 ac 16 con 8',
  'pc Ines level 5 hp 33 ac 13 wis 16',
  'pc Tuck level 5 hp 36 ac 14',
  'pc Pike level 5 hp 30',
  'hero +6 talked down the raiders @mara',
  'injure mild concussion @tuck',
  'session end good',
]

test('an evening, from opening the laptop to the summaries', async ({ app }) => {
  test.setTimeout(180_000)
  await app.ask('campaigns.create', { name: 'After The End', preset: 'element-133' })
  await app.run(...LAST_WEEK)
  let gm = await app.restart()
  let ui = playing(gm)
  let tv = ui.order
  const press = (name: string | RegExp) => gm.getByRole('button', { name, exact: true }).click()
  const go = (screen: string) => gm.getByRole('navigation').getByRole('button', { name: screen }).click()
  const escape = async () => {
    await gm.keyboard.press('Escape')
    await expect(ui.form).toBeHidden()
  }
  const result = () => ui.focus.getByRole('list', { name: 'Result' })
  const clock = () => gm.getByRole('group', { name: 'Clock' })

  await test.step('it opens on the date, who suffers from what, and what falls due', async () => {
    await expect(clock()).toContainText('Day 1, 08:00')
    await expect(ui.focus).toContainText(/Tuck.*Mild Concussion/)
    await expect(gm.getByRole('region', { name: 'Coming' })).toContainText(/1 d\s*Tuck/)
  })

  await test.step('a name, a CR and hit points give the boss four pools', async () => {
    await ui.keys('q')
    await ui.form.getByLabel('Public name').fill('Thing in the pipes')
    await ui.form.getByLabel('Name', { exact: true }).click()
    await ui.keys('Pump Hulk\t10\t200\n')
    await expect(ui.row('Pump Hulk').getByTitle(/^Aim at/)).toHaveCount(4)
    await ui.name('Pump Hulk').click()
    await ui.unfold('Parts')
    await press('Name the parts…')
    await ui.keys('Body, Claw, Tail, Sac\n')
    await gm.getByRole('listitem').filter({ hasText: 'Claw 50/50' }).getByRole('button', { name: 'Edit…' }).click()
    await gm.getByLabel('Also lost').fill('its claw attack')
    await ui.keys('\n')
    await expect(ui.form).toHaveCount(1)
    await escape()
    await ui.unfold('Mutations')
    await press('Pick a mutation…')
    await gm.getByRole('combobox', { name: 'Mutation' }).selectOption('nuked')
    await ui.submit('Pick a mutation')
    await expect(ui.row('Pump Hulk')).toContainText('Nuked')
    await escape()
    await ui.keys('a6 ghoul\n')
    await expect(ui.name('Ghoul ×6')).toBeVisible()
    await escape()
  })

  await test.step('drawing up a zone shows its odds', async () => {
    await ui.keys('oPump hall')
    await ui.form.getByRole('combobox').first().selectOption('Low')
    await press('Make zone')
    await press('New zone')
    await ui.keys('Reactor pit')
    await ui.form.getByRole('combobox').first().selectOption('Heavy')
    await expect(ui.form.getByRole('row', { name: /Mara/ })).toContainText('75%', { timeout: 20_000 })
    await press('Make zone')
    await expect(ui.form.getByRole('listitem')).toHaveCount(2)
    await escape()
  })

  await test.step('the TV opens on a neutral card, then the recap; one player is away', async () => {
    await press('Players')
    await press('Open the players’ window')
    tv = (await app.player()).locator('body')
    await expect(tv).toContainText('After The End')
    await expect(tv).not.toContainText(/Thing|Ghoul/)
    await ui.form.getByRole('button', { name: 'Recap' }).click()
    await expect(tv).toContainText('talked down the raiders')
    await ui.form.getByRole('group', { name: 'Scene' }).getByRole('button').first().click()
    await escape()
    await go('Party')
    await gm.getByLabel('Pike is here').uncheck()
    await go('Play')
  })

  await test.step('the party walks into the hall unaware, and searches for 20 minutes', async () => {
    await ui.keys('o')
    await ui.form.getByRole('listitem', { name: 'Pump hall' }).getByRole('button', { name: 'Party enters' }).click()
    await expect(ui.due.getByRole('article')).toHaveCount(1)
    await expect(ui.due.getByRole('group')).toHaveCount(4)
    await ui.keys('17\n15\n4\n16\n')
    await ui.answer('Ines: 2d6', 6)
    await expect(tv).toContainText('27/27')
    await expect(tv).not.toContainText(/radiat|DC|Pump/i)
    await ui.keys('ww')
    await expect(ui.row('Ines')).toContainText('save in 40 min')
  })

  await test.step('initiative is shouted in any order', async () => {
    await ui.keys('i')
    for (const [who, total] of Object.entries({ Tuck: 8, Joe: 21, Ghoul: 9, Mara: 12, 'Pump Hulk': 17, Ines: 5 })) {
      await ui.form.getByLabel(new RegExp(`^${who}.*initiative`)).fill(String(total))
    }
    await ui.form.getByRole('button', { name: /^Start/ }).click()
    await expect(ui.heading).toHaveText('Joe')
  })

  await test.step('a grenade hits the boss and four ghouls', async () => {
    await ui.name('Pump Hulk').click()
    for (const number of [1, 2, 3, 4]) await ui.name(`Ghoul ${number}: 22/22`).click({ modifiers: ['ControlOrMeta'] })
    await ui.keys('22 thunder')
    await ui.focus.getByLabel('Pump Hulk saved').click()
    await ui.focus.getByLabel('Ghoul 4 saved').click()
    await ui.keys('\n')
    await expect(ui.row('Pump Hulk')).toContainText('189/200')
    await expect(ui.name('Ghoul 4: 11/22')).toBeVisible()
    await expect(ui.due).toContainText('Nothing waits')
  })

  await test.step('the aura reaches Mara, who spends 3 points and mutates', async () => {
    await ui.keys('n')
    await ui.due.getByRole('checkbox', { name: 'Mara' }).check()
    await press('Expose them')
    await ui.answer('Mara: Con save', 12)
    await expect(ui.due).toContainText(/Spend 3\s*for a pass that risks a mutation.*Spend 4\s*for a clean pass/)
    await press(/^Spend 3/)
    await ui.answer('Mara: Con save', 4)
    await ui.answer('Mara: d6', 5)
    await ui.answer('Mara: d20', 20)
    await expect(ui.row('Mara')).toContainText('Quickened')
    await expect(tv).not.toContainText('Quickened')
    await ui.name('Mara').click()
    await ui.item('Quickened').getByRole('button', { name: 'Reveal' }).click()
    await expect(tv).toContainText('Quickened')
  })

  await test.step('the boss hits Joe, and then crits Tuck, whose ribs knock him out', async () => {
    await ui.name('Joe').click()
    await ui.keys('9\n')
    await ui.name('Tuck').click()
    await ui.keys('2d8+5 crit\t')
    await ui.focus.getByLabel('Your 2d8 roll').fill('9')
    await expect(result()).toContainText('16 + 9 + 5 = 30')
    await ui.keys('\n')
    await ui.answer('Tuck: Con save', 9)
    await ui.answer('Tuck: d6', 4)
    await ui.answer('Tuck: Con save', 5)
    await expect(ui.row('Tuck')).toContainText(/6\/36.*Unconscious/)
    await expect(ui.log).toContainText('the timer of Tuck’s Mild Concussion restarts')
  })

  await test.step('the earlier hit is taken back, and what came after stays', async () => {
    const hit = ui.log.getByRole('listitem').filter({ hasText: 'hit Joe for 9' })
    await hit.hover()
    await hit.hover()
    await hit.getByRole('button', { name: 'Take back' }).click()
    await expect(ui.row('Joe')).toContainText('44/44')
    await expect(ui.row('Tuck')).toContainText('6/36')
  })

  await test.step('Joe empties the Claw', async () => {
    await ui.order.getByTitle('Aim at Claw').click()
    await ui.keys('50')
    await ui.focus.getByLabel('Attacker').selectOption('Joe')
    await press(/^Apply/)
    await ui.answer('Pump Hulk: Con save', 4)
    await ui.answer('Pump Hulk: d20', 19)
    await press('Fights on')
    await expect(ui.focus).toContainText(/Lost: its claw attack/)
    await expect(ui.item('Broken Jaw').getByRole('button', { name: 'Reroll' })).toBeVisible()
    await expect(tv).toContainText('Claw')
    await expect(tv).not.toContainText(/Pump Hulk|Sac|Jaw/)
  })

  await test.step('Mara is thrown in the pit, and her next hit is halved', async () => {
    await ui.name('Mara').click()
    await ui.keys('o')
    await ui.form.getByRole('listitem', { name: 'Reactor pit' }).getByRole('button', { name: 'Who, and odds…' }).click()
    await press('Walk in')
    await ui.answer('Mara: Con save', 5)
    await ui.answer('Mara: 6d6', 21)
    await expect(ui.row('Mara')).toContainText(/17\/17.*Poisoned.*Weakened/)
    await ui.keys('n')
    await expect(ui.heading).toHaveText('Mara')
    await ui.order.getByTitle('Aim at Tail').click()
    await ui.keys('14')
    await expect(result()).toContainText(/14, weakened → 7/)
    await ui.keys('\n')
    await expect(ui.row('Pump Hulk')).toContainText('132/200')
  })

  await test.step('Next is pressed twice, and two hidden ghouls arrive', async () => {
    await ui.keys('n')
    await expect(ui.heading).toHaveText('Ghoul 4')
    await ui.keys('n')
    await expect(ui.heading).toHaveText('Ghoul 5')
    await ui.keys('z')
    await expect(ui.heading).toHaveText('Ghoul 4')
    await expect(ui.due.getByRole('group')).toHaveCount(1)
    const seen = await tv.getByRole('list', { name: 'Turn order' }).textContent()
    await ui.keys('a')
    await ui.form.getByLabel('Hidden from players').check()
    await ui.form.getByLabel('Search the bestiary').fill('2 ghoul')
    await ui.keys('\n')
    await expect(ui.log).toContainText('Ghoul ×2 joined')
    await expect(ui.name('Ghoul 4: 11/22')).toHaveAttribute('aria-current', 'true')
    await expect(tv.getByRole('list', { name: 'Turn order' })).toHaveText(seen!)
  })

  await test.step('the laptop dies, and reopens on the same turn with the roll still due', async () => {
    gm = await app.restart('kill')
    ui = playing(gm)
    tv = (await app.player()).locator('body')
    await expect(ui.heading).toHaveText('Ghoul 4')
    await ui.answer('Mara: Con save', 9)
    await ui.answer('Mara: d6', 2)
  })

  await test.step('the boss flees as it is, and one list has what can be treated', async () => {
    await app.type('dmg 31 @hulk/tail @hulk/sac')
    await ui.name('Pump Hulk').click({ button: 'right' })
    await ui.choose('Flee')
    await ui.order.getByText('Off the table').click()
    await expect(ui.row('Pump Hulk')).toContainText(/70\/200.*Broken Jaw/)
    await gm.keyboard.press('Shift+M')
    await gm.keyboard.press('Delete')
    await gm.keyboard.press('Shift+E')
    await expect(ui.heading).toHaveText('The party')
    await ui.panel('Treatment').getByRole('button', { name: 'Tend, DC 13…' }).click()
    await ui.keys('11\n')
    await expect(ui.panel('Treatment')).toContainText(/Mara: Limp.*Tried today by Ines/)
  })

  await test.step('three weeks on the road stop on day 2, when Mara could die', async () => {
    // The app rolls on the road. Nobody else has a save to make, and Mara must fail hers, by no more than her points.
    await app.run('cure lesser @ines', 'hero cap 21 @mara', 'hero set 21 @mara')
    const creatures = [(await ui.row('Mara').getAttribute('data-creature'))!]
    const changes = [{ kind: 'bonus' as const, on: { roll: 'save' as const }, by: -5 }]
    await app.ask('play.run', {
      commands: [{ type: 'status.add', creatures, name: 'Weary', changes, seconds: 200_000 }],
    })

    await ui.keys('s21d')
    await expect(ui.form).toContainText(/still in Pump hall/)
    await ui.form.getByLabel('They leave first').check()
    await press('Skip 21 d')
    await expect(clock()).toContainText('Day 2')
    await expect(ui.due).toContainText('a clean pass')
  })

  await test.step('an ambush on day 9, and then the rest of the way', async () => {
    await press('Interrupt later…')
    await ui.keys('7d\n')
    await expect(ui.form).toBeHidden()
    await press(/a clean pass/)
    await expect(clock()).toContainText('Day 9')
    await ui.keys('a2 wolf\n')
    await press('Start fight')
    await press(/^Roll all/)
    await expect(ui.order.getByRole('heading')).toHaveText('Round 1')
    await ui.name('Wolf ×2').click()
    await ui.keys('11\n')
    await expect(ui.log).toContainText('Wolf 2 is defeated')
    await gm.keyboard.press('Shift+E')
    await press('Resume')
    await expect(clock()).toContainText('Day 22')
    for (const line of ['recovered from Bruised Ribs', 'no longer ionized']) {
      await expect(ui.due.getByRole('article', { name: '21 d later' })).toContainText(line)
    }
  })

  await test.step('a round for everyone, and again', async () => {
    await app.run('hero set 0 @mara')
    await gm.getByRole('banner').getByRole('button', { name: 'Round of drinks' }).click()
    await ui.form.getByRole('button', { name: 'Serve a round…' }).click()
    await gm.getByRole('combobox', { name: 'Drink' }).selectOption('very-strong')
    await ui.submit('Serve a round')
    await expect(ui.form).toHaveCount(1)
    await escape()
    await ui.answer('Joe: Con save', 3)
    await ui.keys('d')
    for (const [who, total] of Object.entries({ Mara: 2, Ines: 18, Tuck: 18, Joe: 3 })) {
      await ui.answer(`${who}: Con save`, total)
    }
    await expect(ui.due.getByRole('article', { name: 'Holding the drink' })).toContainText(
      /Joe\s*d4.*Con check\s*DC\s14/,
    )
    await ui.answer('Joe: d4', 2)
    await ui.answer('Joe: Con check', 6)
    await expect(ui.row('Joe')).toContainText(/Liquid Courage.*1 h/)
  })

  await test.step('Mara reaches stage 4, and the morning finds Joe hung over', async () => {
    await app.type('drunk stage 4 @mara')
    await expect(ui.row('Mara')).toContainText('AC 12')
    await press('Rest')
    await press('Long rest')
    await expect(ui.due.getByRole('article', { name: '8 h later' })).toContainText(/Joe[^]*hangover/)
    await expect(ui.row('Mara')).toContainText('AC 15')
  })

  await test.step('the verdict, and both summaries', async () => {
    await press(/Session 2/)
    await ui.choose('End session')
    await gm.getByRole('radio', { name: /Evil/ }).check()
    await gm.getByLabel('Why, for you alone').fill('Left the pit open')
    await press('End session 2')
    const save = async (name: string) => {
      const path = join(app.folder, name)
      await app.answerSave(path)
      await press('Save as Markdown')
      await expect.poll(() => existsSync(path)).toBe(true)
      return readFileSync(path, 'utf8')
    }
    const players = await save('players.md')
    for (const text of ['Thing in the pipes', 'Claw', 'Bruised Ribs', 'Quickened', 'hangover'])
      expect(players).toContain(text)
    expect(players).not.toMatch(/Wolf \d felled|Pump|Reactor|radiat|Jaw|Nuked|pit open|DC \d/i)
    await gm.getByRole('tab', { name: 'GM’s summary' }).click()
    expect(await save('gm.md')).toMatch(/Pump Hulk[^]*Broken Jaw[^]*Left the pit open/)
  })
})
