import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, expectAccessible, test } from './app'
import { mapOf } from './map'
import { openPaintedMap } from './paint'

/** A tile gets its place as it is drawn. */
const TILES = 'canvas[style]'
const placesOn = (tv) => tv.locator(TILES).evaluateAll((tiles) => tiles.map(({ style }) => style.cssText).sort())
const tilesOn = (tv) => tv.evaluate(() => [...window.tiles.values()].sort())
const frames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))

async function begin(app) {
  await app.ask('campaigns.create', { name: 'Ashfall', preset: 'element-133' })
  await app.run('pc Ann hp 30', 'rolls auto')
  await app.ask('display.open', { open: true })
  const tv = await app.player()
  await tv.evaluate(() => {
    Object.assign(window, { heard: [], tiles: new Map() })
    window.display.listen((update) => {
      window.heard.push(update)
      for (const id of update.withdrawn ?? []) window.tiles.delete(id)
      for (const { id, src } of update.tiles ?? []) window.tiles.set(id, src)
    })
  })
  return tv
}

/** Whether the map, as it is on the screen, has more than a hairline of pure red or blue. */
async function showsPaint(app, tv) {
  const picture = await tv.getByRole('region', { name: 'Map' }).screenshot()
  return app.gm.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]))
    const sheet = new OffscreenCanvas(image.width, image.height).getContext('2d')
    sheet.drawImage(image, 0, 0)
    const bytes = sheet.getImageData(0, 0, image.width, image.height).data
    let painted = 0
    for (let at = 0; at < bytes.length; at += 4) if (Math.abs(bytes[at] - bytes[at + 2]) > 200) painted++
    return painted > 2 * image.height
  }, picture.toString('base64'))
}

/** The darkest grey on a line across the first two tiles, with the grid out of the way. */
async function darkestAtSeam(app, tv) {
  const { x, y, width } = await tv.locator(TILES).first().boundingBox()
  const clip = { x: x + width - 10, y: y + 10, width: 20, height: 2 }
  const line = await tv.screenshot({ clip, style: '.painted { visibility: hidden }' })
  return app.electron.evaluate(
    ({ nativeImage }, base64) => Math.min(...nativeImage.createFromBuffer(Buffer.from(base64, 'base64')).toBitmap()),
    line.toString('base64'),
  )
}

test('players get the same bytes whatever is under the fog, and lose a tile with the undo', async ({ app }) => {
  const tv = await begin(app)
  const settled = async (count) => {
    await expect.poll(async () => (await app.ask('tiles.order', {})).cuts).toEqual([])
    await expect(tv.locator(TILES)).toHaveCount(count)
    await frames(tv)
    return tilesOn(tv)
  }

  async function play(color, secrets) {
    // At 70 pixels to a square, the fog's edge runs through the blocks that a JPEG is made of.
    await openPaintedMap(app, { columns: 20, rows: 7, square: 70, type: 'png', east: { from: 5, color } })
    await app.run(...secrets, 'put 1 1 @ann')
    await tv.evaluate(() => (window.heard = []))
    await app.run('fog reveal 0 0 4 6')
    const west = await settled(1)
    const revealing = await tv.evaluate(() => window.heard)

    await app.run('fog reveal 5 0 9 6')
    const slip = await settled(2)
    await expect.poll(() => showsPaint(app, tv)).toBe(true)
    // With the decoder held up, the first tile still has the slip on it.
    const release = await tv.evaluateHandle(() => {
      const [decode, { promise, resolve }] = [createImageBitmap, Promise.withResolvers()]
      window.createImageBitmap = (file) => promise.then(() => decode(file))
      window.heard = []
      return resolve
    })
    await app.run('undo')
    expect(await settled(1)).toEqual(west)
    expect(await showsPaint(app, tv)).toBe(false)
    await release.evaluate((resolve) => resolve())
    const undoing = await tv.evaluate(() => window.heard.splice(0))
    expect(undoing).toHaveLength(1)

    await app.run('fog hide 3 0 4 6')
    const narrowed = await settled(1)
    expect(await tv.evaluate(() => window.heard[0].withdrawn)).toEqual(['0 0'])
    expect(narrowed).not.toEqual(west)
    return { slip, sent: { revealing, undoing, narrowed } }
  }

  const first = await play('red', [])
  const second = await play('blue', ['area Lair 12 0 19 6', 'add ogre', 'put 15 3 @ogre'])
  expect(second.sent).toEqual(first.sent)
  expect(second.slip).not.toEqual(first.slip)

  const picture = await app.gm.locator('main img[src^="/images/"]').first().getAttribute('src')
  const loads = (page) =>
    page.evaluate(
      (src) =>
        Object.assign(new Image(), { src })
          .decode()
          .then(
            () => true,
            () => false,
          ),
      picture,
    )
  expect([await loads(app.gm), await loads(tv)]).toEqual([true, false])

  const before = await placesOn(tv)
  await app.restart('kill')
  await expect.poll(async () => placesOn(await app.player())).toEqual(before)
})

test('the GM steers, points, holds and hands out the Geiger counter', async ({ app }) => {
  const tv = await begin(app)
  const { gm } = app
  await app.run('map blank 60 40', 'fog reveal all', 'put 2 2 @ann', 'add 3 goblin', 'put 55 35 @goblins')
  await app.run('init 20 @ann', 'init 5 @goblins', 'start')
  const ann = tv.getByRole('img', { name: 'Ann' })
  const goblin = tv.getByRole('img', { name: 'Goblin 1' })
  await expect(tv.getByRole('list', { name: 'Turn order' }).getByRole('listitem')).toHaveText([/Ann/, /Goblin ×3/])
  await expect(ann).toBeInViewport()
  await expect(goblin).not.toBeInViewport()
  await app.run('next')
  await expect(goblin).toBeInViewport()
  await expect(ann).not.toBeInViewport()

  await gm.getByRole('button', { name: 'TV', exact: true }).click()
  await gm.getByRole('button', { name: 'All revealed' }).click()
  await expect(ann).toBeInViewport()
  await gm.getByRole('button', { name: 'My view' }).click()
  await expect(gm.getByRole('button', { name: 'Move their view left' })).toBeEnabled()
  await gm.getByLabel('The screen’s diagonal in inches').selectText()
  await gm.keyboard.type('32')
  await gm.getByLabel('One-inch squares').check()
  const inch = await tv.evaluate(() => Math.hypot(screen.width, screen.height) / 32)
  const board = tv.getByRole('region', { name: 'Map' }).locator('svg').first()
  await expect.poll(async () => (await board.boundingBox()).width / 60).toBeCloseTo(inch, 1)

  await gm.getByLabel('Players have a Geiger counter').check()
  await tv.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype
    AudioBufferSourceNode.prototype.start = function () {
      window.clicking = this.context
      start.call(this)
    }
  })
  await gm.getByLabel('With sound').check()
  await expect(tv.getByRole('status', { name: 'Geiger counter' })).toHaveText('Quiet')
  await expect.poll(() => tv.evaluate(() => window.clicking?.state)).toBe('running')
  await expectAccessible(gm)
  await expectAccessible(tv)

  await gm.getByRole('button', { name: 'Point', exact: true }).click()
  await gm.getByRole('application', { name: 'Map' }).click()
  await expect(tv.getByRole('img', { name: 'The GM points here' })).toBeAttached()

  await gm.keyboard.press('Shift+T')
  await expect(gm.getByRole('button', { name: 'On hold' })).toBeVisible()
  await app.run('dmg 4 @ann')
  await frames(tv)
  await expect(tv.locator('body')).toContainText('30/30')

  // What was held is gone with the process, and what was prepared must not take its place.
  await app.restart()
  const again = await app.player()
  await expect(again.locator('body')).toContainText('Leadscreen')
  await app.gm.getByRole('button', { name: 'On hold' }).click()
  await expect(again.locator('body')).toContainText('26/30')
})

test('a picture that is kept at half its size leaks nothing, and a damaged one leaves nothing', async ({ app }) => {
  const tv = await begin(app)
  async function sentWith(color) {
    // The fog begins at an odd pixel, so one pixel of the half is partly under it.
    await openPaintedMap(app, { columns: 120, rows: 7, square: 71, type: 'png', east: { from: 5, color } })
    await expect(tv.locator(TILES)).toHaveCount(0)
    await app.run('put 1 1 @ann', 'fog reveal 0 0 4 6')
    await expect(tv.locator(TILES)).toHaveCount(1)
    return tilesOn(tv)
  }
  expect(await sentWith('red')).toEqual(await sentWith('blue'))

  // The GM has a small copy, and finer tiles only where they look closely.
  const { pane, surface } = mapOf(app.gm)
  const widths = () => pane.locator('.painted > img').evaluateAll((all) => all.map((one) => one.naturalWidth))
  await openPaintedMap(app, { columns: 24, rows: 12, square: 128, type: 'webp' })
  await pane.getByRole('button', { name: 'Fit' }).click()
  await expect.poll(widths).toEqual([1536])
  for (let step = 0; step < 8; step++) await surface.press('PageUp')
  await expect.poll(widths).toContain(512)

  // A window that is loaded afresh goes on cutting.
  await app.gm.reload()
  await app.run('fog reveal 0 0 7 3')
  await expect(tv.locator(TILES)).toHaveCount(2)

  // No hairline shows between tiles, even while they lie between the screen's pixels, as in a zoom.
  await openPaintedMap(app, { columns: 10, rows: 5, square: 70, type: 'png', east: { from: 0, color: 'white' } })
  await expect(tv.locator(TILES)).toHaveCount(0)
  await app.run('fog reveal all')
  await expect(tv.locator(TILES)).toHaveCount(2)
  await tv.addStyleTag({ content: '.placed { transform: translate(0.5px) !important }' })
  await expect.poll(() => darkestAtSeam(app, tv)).toBeGreaterThan(250)

  const stored = () => readdirSync(join(app.folder, 'images'))
  const before = stored()
  const file = join(app.folder, 'torn.webp')
  writeFileSync(file, readFileSync('resources/sample/waterworks.webp').fill(0xff, 200, 60_000))
  await app.answerOpen(file)
  await expect(app.ask('map.pick', {})).rejects.toThrow('torn.webp is damaged')
  expect(stored()).toEqual(before)
})
