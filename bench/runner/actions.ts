// What a GM does in a fight, each as a key and what it changes.
import type { Page } from '@playwright/test'
import type { Leadscreen } from '../../e2e/launch'
import type { Bench } from './bench'

export const ONE_FRAME = 16

const rowOf = (gm: Page, name: string) =>
  gm.locator('li[data-creature]', { has: gm.getByRole('button', { name, exact: true }) })
export const nextTurn = (gm: Page) => ({ act: () => gm.keyboard.press('n'), watch: 'li[aria-current] .name' })

/** Picks Joe. Each sample types 2, since a weakened attacker would halve 1 to nothing, and is timed from Enter. */
export async function damage(gm: Page) {
  const row = rowOf(gm, 'Joe')
  await gm.locator('li[data-line]', { hasText: 'Joe' }).evaluate((line) => line.scrollIntoView({ block: 'center' }))
  await row.getByRole('button', { name: 'Joe', exact: true }).click()
  return {
    before: () => gm.keyboard.press('2'),
    act: () => gm.keyboard.press('Enter'),
    watch: `li[data-creature="${await row.getAttribute('data-creature')}"] .points`,
  }
}

/** `where` ends each name, as in "undo, 200". */
export async function timeActions(bench: Bench, app: Leadscreen, size: number, where: string): Promise<void> {
  const { gm } = app
  const named = (name: string) => ({ name: `${name}, ${where}`, target: ONE_FRAME })
  const press = (key: string) => () => gm.keyboard.press(key)
  const { watch, act } = await damage(gm)
  const shown = async (line: string) => {
    await app.run(line)
    await gm.evaluate(() => new Promise(requestAnimationFrame))
  }
  await bench.input(app, { ...named('undo'), before: () => shown('dmg 2 @joe'), act: press('z'), watch })
  await bench.input(app, {
    ...named('switching the selection'),
    act: press('ArrowDown'),
    watch: '[aria-label="In focus"] h1',
  })

  await app.run('rolls ask')
  await bench.input(app, {
    ...named('answering a roll'),
    async before() {
      await shown('save dex 10 @joe')
      await gm.locator('[data-total]').first().fill('19')
    },
    act,
    watch: '[aria-label="Due"]',
  })

  await app.run('rolls auto')
  await gm.keyboard.press('Escape')
  const caught = Math.min(50, size / 2)
  for (let picked = 0; picked < caught; picked++) await gm.keyboard.press(picked ? 'Shift+ArrowDown' : 'ArrowDown')
  await bench.input(app, {
    ...named(`a fireball on ${caught}`),
    before: () => gm.keyboard.type('28 fire'),
    act,
    watch: 'li.picked .points',
    after: () => shown('undo'),
  })
}
