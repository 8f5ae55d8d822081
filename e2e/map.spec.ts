import { expect, expectAccessibleInBothThemes, test } from './app'
import { drawPicture, dropFile, mapOf } from './map'
import { button, newCampaign, stepsOf } from './screen'

const PARTY = ['pc Jim hp 40 con 10', 'pc Ann hp 40 con 10']
const standsAt = (map, name, x, y) => expect(map.token(name)).toHaveAccessibleName(`${name} at ${x}, ${y}`)

async function shadesAcrossEdge(app, { x, y, height }) {
  const line = await app.gm.screenshot({ clip: { x: x - 10, y: y + height / 2, width: 50, height: 1 } })
  return app.electron.evaluate(({ nativeImage }, base64) => {
    const pixels = nativeImage.createFromBuffer(Buffer.from(base64, 'base64')).toBitmap()
    return new Set(pixels.toString('hex').match(/.{8}/g)).size
  }, line.toString('base64'))
}

test('a room is drawn and keyed, and the party is dragged into it', async ({ app }) => {
  const { gm } = app
  const { order, due, focus, form } = await newCampaign(app, 'rules radiation-5e', ...PARTY)
  const map = mapOf(gm)
  await expect(map.pane).toHaveCount(0)
  await button(order, 'Map').click()
  await form.getByLabel('Squares across').fill('20')
  await form.getByLabel('Squares down').fill('12')
  await button(form, 'Blank grid').click()

  await map.use('Walls', 'Room')
  await map.drag([10, 3], [16, 11])
  await map.use('Walls', 'Door')
  await map.click([10, 9.5])

  await map.use('Zones', 'Room')
  await map.click([13, 7])
  await map.options.getByLabel('Zone’s name').fill('Pump hall')
  await button(map.options, 'Hazard…').click()
  await form.getByRole('combobox').first().selectOption({ label: 'Medium' })
  await button(form, 'Save zone').click()
  await map.options.getByLabel('Page').selectOption('A new page')
  await expect(map.options.getByLabel('Page').locator(':checked')).toHaveText('Pump hall')
  await expectAccessibleInBothThemes(app)

  await map.use('Move')
  await button(map.options, 'The party').hover()
  await gm.mouse.down()
  await map.point([7.5, 5.5])
  await gm.mouse.up()
  await standsAt(map, 'Jim', 7, 5)

  await gm.keyboard.press('Shift+P')
  await map.hold([7.5, 5.5], [12.5, 5.5])
  await expect(map.note).toContainText('through a closed door')
  await gm.keyboard.press('Escape')
  await gm.mouse.up()
  await standsAt(map, 'Jim', 7, 5)

  await map.click([10, 9.5])
  await map.hold([7.5, 5.5], [12.5, 5.5])
  // Four squares down to the doorway, one through it, and four up. A Con save of +0 fails DC 15 on 1 to 14.
  await expect(map.note).toContainText('45 ft. of 30')
  await expect(map.note).toContainText('Into Pump hall')
  await expect(map.note).toContainText('Ann Con save DC 15: 70% to fail')
  await expect(map.note).not.toContainText('closed door')
  await gm.mouse.up()
  await expect(due).toContainText('Medium radiation in Pump hall')
  await expect(due.getByText('DC 15')).toHaveCount(2)
  await expect(focus.getByLabel('Title')).toHaveValue('Pump hall')
  await expect(focus.getByLabel('Title')).toBeInViewport()
  await expect(button(map.pane, 'Whole party')).toHaveAttribute('aria-pressed', 'true')

  await gm.keyboard.press('z')
  await standsAt(map, 'Jim', 7, 5)
  await expect(due).not.toContainText('radiation')
  await gm.keyboard.press('Shift+Z')
  await standsAt(map, 'Jim', 12, 5)

  await test.step('a party that is dragged leaves no gap for a hidden creature', async () => {
    await app.run('put 4 5 @jim', 'put 4 6 @ann', 'add goblin', 'hide @goblin', 'put 6 6 @goblin')
    await standsAt(map, 'Goblin', 6, 6)
    await map.drag([4.5, 5.5], [6.5, 5.5])
    await standsAt(map, 'Ann', 6, 6)
  })

  await test.step('a token is sharp at the greatest zoom', async () => {
    await map.point([6, 5.5])
    await gm.mouse.wheel(0, -5000)
    // Its edge has the floor, a line of the grid, its outline, ring and face, and one shade between each two.
    await expect.poll(async () => (await map.token('Jim').boundingBox()).width).toBeGreaterThan(300)
    await expect.poll(async () => shadesAcrossEdge(app, await map.token('Jim').boundingBox())).toBeLessThan(10)
  })

  await standsAt(mapOf(await app.restart('kill')), 'Jim', 6, 5)
})

test('a fight on the map: one pick, the keyboard, fog, and an area placed and used', async ({ app }) => {
  const { gm } = app
  const { heading, name, due, focus, form, choose } = await newCampaign(
    app,
    ...PARTY,
    'add young red dragon',
    'map blank 20 12',
    'put 4 5 @jim',
    'put 4 10 @ann',
    'put 10 5 @young',
  )
  const map = mapOf(gm)
  const dragon = 'Young Red Dragon'

  await map.click([4.5, 5.5])
  await expect(heading).toHaveText('Jim')
  await name('Ann').click()
  await expect(map.token('Ann')).toHaveClass(/picked/)
  await expect(map.token('Jim')).not.toHaveClass(/picked/)

  await name('Jim').click()
  await gm.keyboard.press('k')
  await expect(map.surface).toBeFocused()
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown']) await gm.keyboard.press(key)
  await expect(map.note).toContainText('10 ft. of 30')
  await gm.keyboard.press('Enter')
  await standsAt(map, 'Jim', 6, 6)

  await button(map.pane, 'As players').click()
  await expect(map.token(dragon)).toHaveCount(0)
  await map.use('Fog', 'Rectangle')
  await map.drag([9.5, 4.5], [12.5, 7.5])
  await expect(map.token(dragon)).toHaveCount(1)
  await map.use('Fog', 'Hide', 'Brush')
  await map.drag([10, 5.5], [12, 5.5], [12, 6.5], [10, 6.5])
  await expect(map.token(dragon)).toHaveCount(0)
  await gm.keyboard.press('z')
  await expect(map.token(dragon)).toHaveCount(1)
  await button(map.pane, 'As players').click()

  await map.use('Area', 'Sphere')
  await map.click([5, 8])
  await expect(map.pane).toContainText('It catches Jim and Ann.')
  await expect(gm.locator('#amount')).toHaveAttribute('placeholder', /Jim and Ann/)

  await map.use('Move')
  await map.click([11, 6])
  await focus
    .getByRole('button', { name: /^Fire Breath/ })
    .first()
    .click()
  await map.point([6.5, 6])
  await expect(form.getByLabel('Jim')).toBeChecked()
  await expect(form.getByLabel('Ann')).not.toBeChecked()
  await expectAccessibleInBothThemes(app)
  const steps = await stepsOf(gm, async () => {
    await map.click([6.5, 6])
    await gm.keyboard.press('Enter')
    await expect(due).toContainText('DC 17')
  })
  expect(steps).toEqual({ clicks: 1, keys: 1 })
  await expect(due).toContainText('Jim')
  await expect(due).not.toContainText('Ann')

  await map.click([4.5, 10.5], 'right')
  await choose('Take off the map')
  await expect(button(map.options, 'Ann')).toBeVisible()
})

test('a dropped picture is aligned, renamed, switched and deleted, and an encounter keeps its places', async ({
  app,
}) => {
  const { gm } = app
  const { form, order } = await newCampaign(app, ...PARTY, 'map blank 8 8 Yard')
  const map = mapOf(gm)
  const maps = () => button(map.pane, /^Maps:/).click()

  await dropFile(gm, 'torn.png', Buffer.from('not a picture'))
  await expect(gm.getByText(/torn\.png/)).toBeVisible()

  await dropFile(gm, 'cellar.webp', await drawPicture(gm, 960, 576, 48))
  const across = map.options.getByLabel('Squares across', { exact: true })
  const guessed = Number(await across.inputValue())
  expect(guessed).not.toBe(20)
  const corner = (x, y) => [(x * guessed) / 20, (y * guessed) / 20]
  await map.drag(corner(4, 5), corner(7, 8))
  await expect(across).toHaveValue('20')
  await button(map.options, 'Done').click()

  const encounter = 'rats'
  await app.ask('play.run', { commands: [{ type: 'encounter.create', encounter, name: 'Rats' }] })
  const [{ id: block }] = (await app.ask('bestiary.search', { query: 'giant rat' })).hits
  await app.ask('play.run', { commands: [{ type: 'encounter.add', encounter, block }] })
  await maps()
  await form.getByLabel('Map’s name').fill('Wine cellar')
  await expectAccessibleInBothThemes(app)
  await button(form, 'Place its monsters').click()
  await map.click([12.5, 6.5])
  await map.drag([12.5, 6.5], [15.5, 8.5])
  await expect(map.pane.getByRole('img', { name: 'to come at 15, 8' })).toBeVisible()

  await maps()
  await button(form, 'Yard').click()
  await expect(button(map.pane, /^Maps:/)).toContainText('Yard')
  await app.ask('play.run', { commands: [{ type: 'encounter.start', encounter, fight: false }] })
  await expect(button(map.pane, /^Maps:/)).toContainText('Wine cellar')
  await standsAt(map, 'Giant Rat', 15, 8)

  await maps()
  await button(form, 'Delete Wine cellar').click()
  await expect(map.token('Giant Rat')).toHaveCount(0)
  await gm.keyboard.press('Escape')
  await gm.keyboard.press('z')
  await standsAt(map, 'Giant Rat', 15, 8)
  await maps()
  await button(form, 'Put the map away').click()
  await expect(map.pane).toHaveCount(0)
  await expect(button(order, 'Map')).toBeVisible()
})

test('a fireball is placed on the map, and a web stays there as a zone', async ({ app }) => {
  const { gm } = app
  const { due, form, keys, name, row } = await newCampaign(
    app,
    'pc Cora level 5 hp 38 dc 15 slots 4 3 2 init 20',
    'pc Jim hp 40 init 9',
    'pc Ann hp 40 init 5',
    'map blank 20 12',
    'put 1 1 @cora',
    'put 12 9 @jim',
    'put 3 9 @ann',
    'start',
  )
  const map = mapOf(gm)
  async function cast(spell, at) {
    await name('Cora').click()
    await keys(`c${spell}`)
    await expect(form).toContainText('on the map')
    const [box, pane] = [await form.boundingBox(), await map.pane.boundingBox()]
    expect(box.x + box.width).toBeLessThanOrEqual(pane.x)
    await map.click(at)
    await gm.keyboard.press('Enter')
    await expect(form).toBeHidden()
  }

  await cast('web', [8, 9])
  await expect(row('Cora')).toContainText('Web')
  await expect(map.pane).toContainText('Web')
  await map.drag([3.5, 9.5], [7.5, 9.5])
  await expect(due.getByRole('group').filter({ hasText: 'Ann' })).toContainText('Dex save DC 15')
  await gm.keyboard.press('z')
  await expect(due).not.toContainText('Ann')

  await cast('fireball', [13, 9])
  await expect(due).toContainText('Fireball')
  await expect(due).toContainText('Jim')
  await expect(due).not.toContainText('Ann')
})
