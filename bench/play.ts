// What a GM does in a fight, from the key to the frame.
import type { Page } from '@playwright/test'
import type { Leadscreen } from '../e2e/launch'
import type { Bench } from './runner/bench'
import { openFight, openPlayers } from './runner/fight'

const TARGETS = { 10: { nextTurn: 9.5, damage: 8, player: 10 }, 200: { nextTurn: 12.5, damage: 10, player: 11 } }
const ONE_FRAME = 16

const rowOf = (gm: Page, name: string) =>
  gm.locator('li[data-creature]', { has: gm.getByRole('button', { name, exact: true }) })
const nextTurn = (gm: Page) => ({ act: () => gm.keyboard.press('n'), watch: 'li[aria-current] .name' })

/** Picks Joe. Each sample types 2, since a weakened attacker would halve 1 to nothing, and is timed from Enter. */
async function damage(gm: Page) {
  const row = rowOf(gm, 'Joe')
  await gm.locator('li[data-line]', { hasText: 'Joe' }).evaluate((line) => line.scrollIntoView({ block: 'center' }))
  await row.getByRole('button', { name: 'Joe', exact: true }).click()
  return {
    before: () => gm.keyboard.press('2'),
    act: () => gm.keyboard.press('Enter'),
    watch: `li[data-creature="${await row.getAttribute('data-creature')}"] .points`,
  }
}

async function otherActions(bench: Bench, app: Leadscreen): Promise<void> {
  const { gm } = app
  const target = ONE_FRAME
  const press = (key: string) => () => gm.keyboard.press(key)
  const { watch, act } = await damage(gm)
  const shown = async (line: string) => {
    await app.run(line)
    await gm.evaluate(() => new Promise(requestAnimationFrame))
  }
  await bench.input(app, { name: 'undo, 200', target, before: () => shown('dmg 2 @joe'), act: press('z'), watch })
  await bench.input(app, {
    name: 'switching the selection, 200',
    target,
    act: press('ArrowDown'),
    watch: '[aria-label="In focus"] h1',
  })

  await app.run('rolls ask')
  await bench.input(app, {
    name: 'answering a roll, 200',
    target,
    async before() {
      await shown('save dex 10 @joe')
      await gm.locator('[data-total]').first().fill('19')
    },
    act,
    watch: '[aria-label="Due"]',
  })

  await app.run('rolls auto')
  await gm.keyboard.press('Escape')
  for (let picked = 0; picked < 50; picked++) await gm.keyboard.press(picked ? 'Shift+ArrowDown' : 'ArrowDown')
  const fireball = {
    target,
    before: () => gm.keyboard.type('28 fire'),
    act,
    watch: 'li.picked .points',
    after: () => shown('undo'),
  }
  await bench.input(app, { name: 'a fireball on 50 of 200, both windows open', ...fireball })
  await app.ask('display.open', { open: false })
  await bench.input(app, { name: 'a fireball on 50 of 200', ...fireball })
}

export default async function play(bench: Bench): Promise<void> {
  for (const size of [10, 200] as const) {
    const app = await openFight(bench, size)
    const { gm } = app
    const headline = (key: keyof (typeof TARGETS)[10], name: string) => ({
      key: key + size,
      name: `${name}, ${size}`,
      target: TARGETS[size][key],
    })
    await bench.input(app, { ...headline('nextTurn', 'next turn'), ...nextTurn(gm) })
    const hit = await damage(gm)
    await bench.input(app, { ...headline('damage', 'damage'), ...hit })
    const shownIn = await openPlayers(app)
    await bench.input(app, { ...headline('player', 'damage, until players see it'), ...hit, shownIn, watch: 'body' })
    if (bench.options.headlinesOnly) continue
    await bench.input(app, { name: `next turn, ${size}, both windows open`, target: ONE_FRAME, ...nextTurn(gm) })
    if (size === 200) await otherActions(bench, app)
  }
}
