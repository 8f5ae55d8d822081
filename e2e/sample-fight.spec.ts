import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, expectAccessible, test } from './app'
import { partsOf } from './screen'

test('the sample fight, from the first launch to the exported summary', async ({ app }) => {
  let { gm } = app
  let ui = partsOf(gm)
  const press = (name: string | RegExp) => gm.getByRole('button', { name, exact: true }).click()

  await press('Open the sample campaign')
  await press('Players')
  await press('Open the players’ window')
  let tv = await app.player()
  const acts = () => tv.getByRole('list', { name: 'Turn order' }).locator('[aria-current=true]')
  await gm.keyboard.press('Escape')

  await test.step('the party walks into a Low zone: DC 13', async () => {
    await press(/^Zones ·/)
    await ui.form.getByRole('listitem', { name: 'Filter hall' }).getByRole('button', { name: 'Party enters' }).click()
    await expect(ui.due.getByRole('article')).toHaveCount(1)
    await expect(ui.due.getByRole('group')).toHaveCount(4)
    await ui.keys('10\n2\n15\n16\n')
    await expect(ui.due).toContainText('short by 3')
    await expectAccessible(gm)
  })

  await test.step('Juno turns her save with hero points; Brick fails, and takes 7', async () => {
    await ui.due.getByRole('button', { name: /^Spend 3/ }).click()
    await expect(ui.due.getByRole('group')).toHaveAccessibleName('Brick: 2d6')
    await ui.keys('7\n')
    await expect(ui.row('Juno')).toContainText(/Juno\s*3\s*38\/38/)
    await expect(ui.row('Brick')).toContainText(/42\/42.*Low\s*save in 1 h/)
    await expect(tv.locator('body')).toContainText('42/42')
    await expect(tv.locator('body')).not.toContainText(/radiation|Filter hall/i)
  })

  await test.step('Juno breaks the pincer', async () => {
    await press('Start fight')
    await expect(acts()).toContainText('Juno')
    await ui.order.getByTitle('Aim at Pincer').click()
    await ui.keys('32')
    await expect(ui.focus.getByRole('list', { name: 'Result' })).toContainText('Pincer 32 → 0, breaks')
    await ui.keys('\n')
    await expect(ui.focus.getByTitle('Aim at Pincer')).toContainText('broken')
    await expect(tv.locator('body')).toContainText('Pincer')
    await ui.due.getByRole('button', { name: 'Fights on' }).click()
    await app.ask('settings.set', { theme: 'light' })
    await expectAccessible(gm)
  })

  await test.step('the laptop dies on the next turn, just after a hit', async () => {
    await ui.name('Brick').click()
    await ui.keys('5\n')
    await expect(ui.row('Brick')).toContainText('37/42')
    await ui.keys('n')
    await expect(acts()).not.toContainText('Juno')
    await expect(tv.locator('body')).toContainText('Thing in the tank')
    const acting = await ui.heading.textContent()
    gm = await app.restart('kill')
    ui = partsOf(gm)
    await expect(ui.heading).toHaveText(acting!)
    await expect(ui.row('Brick')).toContainText('37/42')
  })

  await test.step('undo reaches back past the restart', async () => {
    await app.ask('display.open', { open: true })
    tv = await app.player()
    await ui.keys('z')
    await expect(acts()).toContainText('Juno')
    await press('Undo')
    await expect(ui.row('Brick')).toContainText('42/42')
    await expect(ui.order.getByTitle('Aim at Pincer')).toContainText('0')
  })

  await test.step('a verdict, and the summaries', async () => {
    await gm.keyboard.press('Shift+E')
    await press(/Session 1/)
    await ui.choose('End session')
    await gm.getByRole('radio', { name: /Good/ }).check()
    await press('End session 1')
    await expect(gm.getByRole('banner').first()).toContainText('+1')

    const path = join(app.folder, 'summary.md')
    await app.answerSave(path)
    await press('Save as Markdown')
    await expect.poll(() => existsSync(path)).toBe(true)
    const summary = readFileSync(path, 'utf8')
    for (const text of ['The Waterworks', 'Thing in the tank', 'Pincer', /Juno.*3 hero points/])
      expect(summary).toMatch(text)
    expect(summary).not.toMatch(/Sluice Mother|DC 13/)
  })
})
