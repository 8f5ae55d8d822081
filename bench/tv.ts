// From the GM's hand on a 6144 × 3456 map with 200 tokens, to the frame in the players' window.
import type { Page } from '@playwright/test'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Leadscreen } from '../e2e/launch'
import { openPaintedMap } from '../e2e/paint'
import type { Bench } from './runner/bench'
import { openFight, openPlayers } from './runner/fight'

/** A tile gets its place in the same task as its pixels, and a room's tiles all get theirs together. */
const TILES = '[aria-label=Map] canvas[style]'

/** Up to the release, at which the clock starts. */
async function dragging(gm: Page, from: { x: number; y: number }, across: number, down: number): Promise<void> {
  await gm.mouse.move(from.x, from.y)
  await gm.mouse.down()
  await gm.mouse.move(from.x + across, from.y + down, { steps: 3 })
}

async function allCut(app: Leadscreen): Promise<void> {
  while ((await app.ask('tiles.order', {}))?.cuts.length) await sleep(50)
}

export default async function tv(bench: Bench): Promise<void> {
  const app = await openFight(bench, 200)
  const { gm } = app
  await openPaintedMap(app, { columns: 48, rows: 27, square: 128, type: 'webp' })
  await app.run('fog reveal 0 0 23 26', 'put 6 13 @all', 'put 22 13 @joe')
  const shownIn = await openPlayers(app)
  await allCut(app)
  await gm.keyboard.press('k')
  const surface = gm.getByRole('application', { name: 'Map' })
  const picture = gm.locator('main img[decoding=async]').first()
  await surface.waitFor()

  /** Where the middle of that square is in the GM's window, and how wide. */
  async function squareAt(column: number, row: number) {
    const { x, y, width } = (await picture.boundingBox())!
    const side = width / 48
    return { x: x + (column + 0.5) * side, y: y + (row + 0.5) * side, side }
  }
  await surface.focus()
  for (
    let steps = 0;
    steps < 10 && (await picture.boundingBox())!.width > (await surface.boundingBox())!.width / 2;
    steps++
  )
    await gm.keyboard.press('PageDown')
  const released = { act: () => gm.mouse.up(), shownIn }

  await bench.input(app, {
    key: 'tokenToTv',
    name: 'a dropped token, until players see it',
    target: 16,
    ...released,
    async before(index) {
      const from = await squareAt(index % 2 ? 20 : 22, 13)
      await dragging(gm, from, (index % 2 ? 2 : -2) * from.side, 0)
    },
    watch: '[aria-label=Map] [aria-label=Joe]',
    attribute: 'style',
  })

  await gm.keyboard.press('Shift+F')
  await gm.getByRole('group', { name: 'Tool options' }).getByText('Rectangle').click()
  await bench.input(app, {
    key: 'revealToTv',
    name: 'a room revealed, until players see its picture',
    target: 50,
    ...released,
    async before(index) {
      const from = await squareAt(25 + (index % 4), 9 + (index % 5))
      await dragging(gm, from, 4 * from.side, 4 * from.side)
    },
    watch: TILES,
    attribute: 'style',
    after: () => allCut(app).then(() => app.run('undo')),
  })
}
