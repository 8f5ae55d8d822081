import { fileURLToPath } from 'node:url'
import { expect, expectAccessible, test } from './app'
import type { Leadscreen } from './launch'

const PICTURE = fileURLToPath(new URL('../resources/icon.png', import.meta.url))
const NAMES = ['<script>', '[x](y)', '|', '@everyone', '=1+1']

async function begin(app: Leadscreen) {
  await app.ask('campaigns.create', { name: 'Ashfall', preset: 'element-133' })
  await app.run('pc Ann hp 30', 'add vampire', 'alias Old man @vampire', 'init 20 @ann', 'init 5 @vampire')
  await app.gm.getByRole('button', { name: 'Players', exact: true }).click()
  await app.gm.getByRole('button', { name: 'Open the players’ window' }).click()
  return app.player()
}

test('the window follows play, blacks out, and comes back as things stand', async ({ app }) => {
  let tv = await begin(app)
  await expect(tv.getByRole('list', { name: 'The party' })).toContainText('Ann')
  await expectAccessible(app.gm)
  const awake = () =>
    app.electron.evaluate(({ powerSaveBlocker }) => [0, 1, 2].filter((id) => powerSaveBlocker.isStarted(id)))
  expect(await awake()).toHaveLength(1)

  await app.run('start', 'dmg 7 @ann', 'save dex 15 @ann')
  await expect(tv.getByRole('region', { name: 'Now' })).toContainText(/Ann\s*23\/30/)
  await expect(tv.getByRole('region', { name: 'Next' })).toContainText('Old man')
  await expect(tv.getByRole('region', { name: 'Rolls asked for' })).toHaveText('Ann: Dex save')
  await expect(app.gm.getByRole('img', { name: 'What the players see' })).toContainText('23/30')
  expect(await tv.content()).not.toMatch(/vampire/i)
  await expectAccessible(tv)

  await app.gm.getByRole('tab', { name: /Secrets/ }).click()
  await app.gm.getByRole('button', { name: /Reveal Vampire/ }).click()
  await expect(tv.getByRole('region', { name: 'Next' })).toContainText('Vampire')

  // Undo takes back the slip, and leaves the blackout that hides it.
  await app.gm.keyboard.press('Escape')
  await app.gm.keyboard.press('b')
  await expect(tv.locator('body')).toHaveText('')
  await app.gm.keyboard.press('z')
  await expect(app.gm.getByText(/^Undone/)).toBeVisible()
  await expect(tv.locator('body')).toHaveText('')
  await app.gm.keyboard.press('b')
  await expect(tv.getByRole('region', { name: 'Next' })).toContainText('Old man')

  const throttled = await app.electron.evaluate(({ BrowserWindow }) => {
    const [players, gm] = BrowserWindow.getAllWindows().sort((a, b) => b.id - a.id)
    gm.setBounds(players.getBounds())
    gm.moveTop()
    return players.webContents.getBackgroundThrottling()
  })
  expect(throttled).toBe(false)
  await app.run('dmg 3 @ann')
  await tv.waitForFunction(() => document.body.textContent.includes('20/30'), null, { polling: 'raf' })

  await Promise.all([tv.waitForEvent('close'), app.ask('display.open', { open: false })])
  await expect.poll(awake).toEqual([])
  await app.run('next')
  await app.ask('display.open', { open: true })
  await expect((await app.player()).getByRole('region', { name: 'Now' })).toContainText('Old man')

  await app.restart()
  tv = await app.player()
  await expect(tv.getByRole('region', { name: 'Now' })).toContainText('Old man')
})

test('the window can send nothing, and fetch only what it is shown', async ({ app }) => {
  const tv = await begin(app)
  await app.answerOpen(PICTURE)
  await app.gm.getByRole('button', { name: 'New handout' }).click()
  await app.gm.getByLabel('Title').fill('The seal')
  await app.gm.getByRole('button', { name: 'Choose a picture…' }).click()
  await app.gm.getByRole('button', { name: 'Remove the picture' }).waitFor()
  await app.gm.getByRole('button', { name: 'Keep for later' }).click()
  await app.gm.getByRole('button', { name: 'Show The seal' }).waitFor()
  const [{ image }] = (await app.ask('display.choices', {})).handouts

  expect(
    await tv.evaluate(() => ({
      bridge: Object.keys((window as any).display),
      others: ['leadscreen', 'require', 'process', 'ipcRenderer'].filter((name) => name in window),
    })),
  ).toEqual({ bridge: ['listen'], others: [] })

  const reach = (address: string) =>
    tv.evaluate(async (src) => {
      const worked = (attempt: Promise<unknown>) => attempt.then(Boolean, () => false)
      const picture = Object.assign(new Image(), { src })
      return (await worked(fetch(src))) || worked(picture.decode().then(() => true))
    }, address)
  for (const address of [
    `/images/${image}`,
    `leadscreen://gm/images/${image}`,
    'leadscreen://gm/',
    `file://${app.folder}/images/${image}`,
  ])
    expect(await reach(address), address).toBe(false)

  await app.gm.getByRole('button', { name: 'Show The seal' }).click()
  await expect(tv.getByRole('img', { name: 'The seal' })).toBeVisible()
  expect(await reach(`/images/${image}`)).toBe(true)

  // A fight takes the screen back. Any name stays text, and forty fit without scrolling.
  const commands = NAMES.map((name) => ({
    type: 'creature.create' as const,
    kind: 'pc' as const,
    name,
    stats: { hp: 9 },
  }))
  await app.ask('play.run', { commands })
  const kinds = Array.from({ length: 33 }, (_, index) => ({ ...commands[0], kind: 'monster', name: `Kind${index}` }))
  await app.ask('play.run', { commands: kinds })
  await app.run('start')
  const tiles = tv.getByRole('list', { name: 'Turn order' }).locator('> li')
  await expect(tiles).toHaveCount(40)
  for (const name of NAMES) await expect(tiles.getByText(name, { exact: true }).last()).toBeVisible()
  const outside = await tiles.evaluateAll((all) =>
    all
      .map((tile) => tile.getBoundingClientRect())
      .filter(({ right, bottom }) => right > innerWidth || bottom > innerHeight),
  )
  expect(outside).toEqual([])
})

test('the chosen display is filled, and a window is left when it is given up', async ({ app }) => {
  await begin(app)
  const bounds = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()
        .sort((a, b) => b.id - a.id)[0]
        .getBounds(),
    )
  const whole = await app.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().bounds)
  await app.gm.getByLabel('Show it on').selectOption({ index: 1 })
  await expect.poll(async () => (await bounds()).width).toBeGreaterThanOrEqual(whole.width - 1)

  // The virtual display cannot be unplugged, so Electron is told that another has taken its place.
  await app.electron.evaluate(({ screen }) => {
    const gone = screen.getPrimaryDisplay()
    screen.getAllDisplays = () => [{ ...gone, id: gone.id + 1, label: 'Laptop', size: { width: 1, height: 1 } }]
    screen.getDisplayMatching = () => screen.getAllDisplays()[0]
    screen.emit('display-removed', {}, gone)
  })
  await expect.poll(async () => (await bounds()).width).toBe(960)
  await expect(app.gm.getByLabel('Show it on')).toHaveValue('')
})
