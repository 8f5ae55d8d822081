import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { errorLogIn } from '../electron/service/error-log'
import { ELECTRON_FLAGS, getElectron } from '../scripts/setup/electron.js'
import { inRoot, readJson, ROOT } from '../scripts/setup/tools.js'
import { expect, expectAccessible, expectAccessibleInBothThemes, test } from './app'
import { misfits, ZOOMED_LAPTOP } from './fit'
import type { Leadscreen } from './launch'
import { button } from './screen'

const FIGHT = ['pc Jim hp 40', 'pc Mara hp 30', 'init 17 @jim', 'init 9 @mara', 'start', 'next', 'dmg 7 @jim']

/** The window's own items join the menu a moment after its first frame. */
async function clickMenu(app: Leadscreen, id: string) {
  await expect
    .poll(() => app.electron.evaluate((_, id) => !!(globalThis as any).menu.getMenuItemById(id), id))
    .toBe(true)
  await app.electron.evaluate((_, id) => (globalThis as any).menu.getMenuItemById(id).click({}, null, null), id)
}

/** Outside macOS the menu belongs to the window, and Electron has no way to read it back. */
async function catchMenu(app: Leadscreen) {
  await app.electron.evaluate(({ Menu }) => {
    const build = Menu.buildFromTemplate
    Menu.buildFromTemplate = (template) => ((globalThis as any).menu = build(template))
  })
  await app.ask('settings.set', { theme: 'dark' })
}

test.describe(() => {
  test.use({ expectsErrors: true })

  test('an exception fails one command and is logged; crashed windows come back on the same turn', async ({ app }) => {
    await app.ask('campaigns.create', { name: 'Faults' })
    await app.run(...FIGHT)
    await app.ask('display.open', { open: true })
    await app.player()

    await app.electron.evaluate(() => {
      const crypto = process.getBuiltinModule('crypto')
      const { syncBuiltinESMExports } = process.getBuiltinModule('module')
      const { randomInt } = crypto
      crypto.randomInt = () => {
        crypto.randomInt = randomInt
        syncBuiltinESMExports()
        throw new Error('The dice fell off the table')
      }
      syncBuiltinESMExports()
    })
    const arrival = { type: 'creature.create', kind: 'monster', name: 'Rat', stats: { hp: 3 } } as const
    await expect(app.ask('play.run', { commands: [arrival, { type: 'initiative.roll' }] })).rejects.toThrow(
      'Open Error Log',
    )
    await app.run('dmg 1 @jim')
    const order = app.gm.getByRole('region', { name: 'Turn order' })
    await expect(order).toContainText('32/40')
    await expect(order).not.toContainText('Rat')

    await catchMenu(app)
    await app.electron.evaluate(({ shell }) => {
      shell.openPath = async (path) => (((globalThis as any).opened = path), '')
    })
    await clickMenu(app, 'error-log')
    expect(await app.electron.evaluate(() => (globalThis as any).opened)).toBe(errorLogIn(app.folder))
    expect(readFileSync(errorLogIn(app.folder), 'utf8')).toContain('The dice fell off the table')

    // Playwright gives up on a page that has crashed, so the main process reads them.
    const shown = await app.electron.evaluate(({ webContents }) =>
      Promise.all(
        webContents.getAllWebContents().map(async (page) => {
          await new Promise<void>((loaded) => page.once('did-finish-load', () => loaded()).forcefullyCrashRenderer())
          for (;;) {
            const text: string = await page.executeJavaScript('document.body.innerText')
            const acting = await page.executeJavaScript('document.querySelector("li[aria-current]")?.innerText')
            if (text.includes('Mara')) return { address: page.getURL(), text, acting }
            await new Promise((later) => setTimeout(later, 50))
          }
        }),
      ),
    )
    expect(shown.sort((one, other) => one.address.localeCompare(other.address))).toMatchObject([
      { text: expect.stringMatching(/round 1[^]*32/i), acting: expect.stringContaining('Mara') },
      { text: expect.stringMatching(/round\s1/i) },
    ])
  })
})

/** A text that each screen shows once it has loaded. */
const SIGNS = {
  Play: 'Low radiation',
  Party: 'Level up',
  Bestiary: 'Aboleth',
  Encounters: 'At the start',
  Notes: 'Old Weller',
  Summaries: 'under way',
  Homebrew: 'No tracks',
  Import: 'Choose files',
  Settings: 'House rules',
}

test('a second instance gives way to the first; About names the version, licences and credits; all fits at 150%', async ({
  app,
}) => {
  await app.ask('campaigns.create', { name: 'First' })
  await app.run(...FIGHT)
  const env = { ...process.env, LEADSCREEN_DATA_DIR: app.folder }
  const second = spawnSync(getElectron(), [...ELECTRON_FLAGS, ROOT], { env, encoding: 'utf8', timeout: 30_000 })
  expect(second).toMatchObject({ status: 0, stderr: expect.stringContaining('already open') })
  await app.run('dmg 1 @jim')
  await expect(app.gm.getByRole('region', { name: 'Turn order' })).toContainText('32/40')

  await catchMenu(app)
  await clickMenu(app, 'go.about')
  const about = app.gm.getByRole('main')
  await expect(about).toContainText(readJson(inRoot('package.json')).version)
  for (const credit of ['System Reference Document 5.1', 'MIT', 'svelte']) await expect(about).toContainText(credit)
  await expectAccessibleInBothThemes(app)

  await test.step('each screen fits a laptop at 150%, and can be read in the light theme', async () => {
    const { gm } = app
    await app.ask('campaigns.sample', {})
    await app.run('rolls ask', 'start', 'dmg 26 @brick', 'expose low @juno', 'cond paralyzed 3r @moss')
    await app.ask('settings.set', { theme: 'light' })
    await gm.setViewportSize(ZOOMED_LAPTOP)
    const rail = gm.getByRole('navigation', { name: 'Screens' })
    await button(rail, 'Play').click()
    for (const name of ['Then Sluice Mother', 'Pincer', 'Skitterling']) {
      const label = gm.getByRole('region', { name: 'Turn order' }).getByText(name, { exact: true })
      await expect.poll(() => label.evaluate((text) => text.scrollWidth - text.clientWidth), name).toBe(0)
    }
    for (const [screen, sign] of Object.entries(SIGNS)) {
      await button(rail, screen).click()
      await expect(gm.getByRole('main').getByText(sign).filter({ visible: true }).first()).toBeVisible()
      expect(await misfits(gm), screen).toEqual([])
      await expectAccessible(gm, 'color-contrast')
    }
  })

  await test.step('death saves keep their heading on one line', async () => {
    await button(app.gm.getByRole('navigation', { name: 'Screens' }), 'Play').click()
    await app.run('hp 1 @juno', 'dmg 1 @juno')
    const heading = app.gm.getByRole('region', { name: 'In focus' }).getByText('Death saves', { exact: true })
    expect((await heading.boundingBox()).height).toBeLessThan(24)
  })

  await test.step('nothing that opens from the top bar covers the due rolls', async () => {
    const { gm } = app
    await button(gm.getByRole('navigation', { name: 'Screens' }), 'Play').click()
    const due = await gm.getByRole('region', { name: 'Due', exact: true }).boundingBox()
    for (const opener of await gm.getByRole('banner').first().locator('[aria-haspopup=dialog]').all()) {
      await opener.press('Enter')
      await expect(gm.getByRole('dialog')).not.toBeEmpty()
      const { x, width } = await gm.getByRole('dialog').boundingBox()
      expect(x).toBeGreaterThanOrEqual(0)
      expect(x + width).toBeLessThanOrEqual(due.x)
      await gm.keyboard.press('Escape')
    }
  })
})
