// Where the window draws less, or later, to be quick: a long fight, a long skip and a fast typist.
import type { Locator } from '@playwright/test'
import { expect, expectAccessible, test } from './app'
import { button, newCampaign } from './screen'

/** Foe1 acts first, and Foe120 last. */
async function crowd(app) {
  const parts = await newCampaign(app)
  const commands = Array.from({ length: 120 }, (_, place) => ({
    type: 'creature.create',
    kind: 'monster',
    name: `Foe${place + 1}`,
    stats: { hp: 30 },
    initiative: 200 - place,
  }))
  await app.ask('play.run', { commands: [...commands, { type: 'fight.start' }] })
  return parts
}

/** The lines that show in the list's box and have no tick box: stand-ins that should have been drawn. */
const gapsIn = (list: Locator) =>
  list.evaluate((list) => {
    const box = list.closest('.scroll').getBoundingClientRect()
    return [...list.children]
      .filter((line) => line.getBoundingClientRect().bottom > box.top && line.getBoundingClientRect().top < box.bottom)
      .filter((line) => !line.querySelector('input'))
      .map((line) => line.textContent)
  })

test('every line of a long order can be reached, and none in sight is left undrawn', async ({ app }) => {
  const { gm } = app
  const { order, name, row, heading, keys } = await crowd(app)
  const list = order.getByRole('list', { name: 'Order' })
  const allDrawn = () => expect.poll(() => gapsIn(list)).toEqual([])

  await test.step('all are listed, and few are drawn', async () => {
    await expect(list.getByRole('listitem')).toHaveCount(120)
    await expect(list.getByRole('listitem').last()).toHaveText('Foe120')
    await allDrawn()
    expect(await list.getByRole('checkbox').count()).toBeLessThan(60)
    await expectAccessible(gm)
  })

  await test.step('by the wheel', async () => {
    await name('Foe2').hover()
    await gm.mouse.wheel(0, 29 * 60)
    await expect(name('Foe65')).toBeInViewport()
    await allDrawn()
  })

  await test.step('the arrows and the tick boxes go round the ends', async () => {
    await gm.keyboard.press('ArrowUp')
    await expect(heading).toHaveText('Foe120')
    await expect(name('Foe120')).toBeInViewport()
    await allDrawn()
    await gm.keyboard.press('ControlOrMeta+ArrowDown')
    await expect(gm.getByLabel('Pick Foe1', { exact: true })).toBeFocused()
    for (let step = 0; step < 30; step++) await gm.keyboard.press('ControlOrMeta+ArrowDown')
    await expect(gm.getByLabel('Pick Foe31', { exact: true })).toBeFocused()
    await gm.keyboard.press('Escape')
  })

  await test.step('the turn is followed', async () => {
    await keys('n'.repeat(45))
    await expect(row('Foe46')).toHaveAttribute('aria-current', 'true')
    await expect(row('Foe46')).toBeInViewport()
    await allDrawn()
  })

  await test.step('a hit on all reaches those out of sight, and the last of them can save', async () => {
    await gm.keyboard.press('Shift+M')
    await keys('20')
    const targets = gm.getByRole('list', { name: 'Result' })
    await expect.poll(() => gapsIn(targets)).toEqual([])
    await targets.getByRole('listitem').last().scrollIntoViewIfNeeded()
    await gm.getByLabel('Foe120 saved').check()
    await button(gm, 'Apply').click()
    await expect(row('Foe120')).toContainText('20/30')
    await list
      .getByRole('listitem')
      .nth(9)
      .evaluate((line) => line.scrollIntoView())
    await expect(row('Foe10')).toContainText('10/30')
  })

  await test.step('lines that move up for the fallen are drawn', async () => {
    await app.run(`dmg 10 ${Array.from({ length: 40 }, (_, place) => `@foe${place + 5}`).join(' ')}`)
    await expect(list.getByRole('listitem')).toHaveCount(80)
    await allDrawn()
  })
})

test('a long skip shows its progress, holds up no key, and can be stopped', async ({ app }) => {
  const { gm } = app
  const { name, heading, row } = await newCampaign(
    app,
    'rules radiation-5e',
    'rolls auto',
    ...Array.from({ length: 20 }, (_, place) => `pc Hero${place + 1} hp 900000 con 10`),
    'zone Wastes very-low',
    'enter Wastes @party',
    'temp 7 @hero2',
  )
  const clock = gm.getByRole('group', { name: 'Clock' })
  const progress = gm.getByRole('progressbar', { name: 'Time passes…' })
  const bar = gm.getByLabel('Command', { exact: true })

  const skip = async (days: number) => {
    await bar.fill(`wait ${days}d sleep`)
    await bar.press('Enter')
    await expect(bar).toHaveValue('')
  }

  await test.step('stopping drops the skip and the undo that was to follow, and keeps a hit', async () => {
    await skip(3600)
    await expect(progress).toBeVisible()
    await name('Hero2').click()
    await expect(heading).toHaveText('Hero2')
    await gm.keyboard.type('z3\n')
    await button(gm, 'Stop').click()
    await expect(progress).toBeHidden()
    await expect(gm.getByText('The skip was stopped').first()).toBeVisible()
    await expect(clock).toContainText('Day 1, 08:00')
    await expect(row('Hero2')).toContainText('+4 temporary')
  })

  await test.step('what is sent during a skip comes after it', async () => {
    await skip(60)
    await app.run('pc Late hp 5')
    await expect(clock).toContainText('Day 61, 08:00')
    await app.run('undo')
    await expect(name('Late')).toBeHidden()
    await expect(clock).toContainText('Day 61, 08:00')
  })

  await test.step('a note that is written during a skip outlives quitting', async () => {
    await skip(3600)
    await expect(progress).toBeVisible()
    const subject = { on: 'campaign' } as const
    await gm.evaluate(
      (subject) =>
        void (window as any).leadscreen.ask('play.run', {
          commands: [{ type: 'note.write', subject, text: 'The ferry' }],
        }),
      subject,
    )
    await app.restart()
    expect(await app.ask('notes.read', { subject })).toBe('The ferry')
    await expect(app.gm.getByRole('group', { name: 'Clock' })).toContainText('Day 61, 08:00')
  })
})

test('a quick typist’s two Enters in the bestiary add the monster that was typed', async ({ app }) => {
  const { gm } = app
  const { log, form, keys } = await newCampaign(app, 'pc Ann hp 9')
  await gm.keyboard.press('ControlOrMeta+3')
  await expect(gm.getByRole('heading', { name: 'Aboleth' })).toBeVisible()
  await keys('owlbear\n')
  await expect(gm.getByLabel('Search monsters')).not.toBeFocused()
  await keys('\n')
  await gm.keyboard.press('ControlOrMeta+1')
  await expect(log).toContainText('Owlbear joined')

  await test.step('a form that is left open does not come back with the play screen', async () => {
    await keys('a')
    await expect(form).toBeVisible()
    await gm.keyboard.press('ControlOrMeta+5')
    await gm.keyboard.press('ControlOrMeta+1')
    await expect(log).toBeVisible()
    await expect(form).toBeHidden()
  })
})
