import { test as bare } from '@playwright/test'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { expect, test } from './app'
import { hasRealKeyboard, realKeyboard } from './keyboard'
import { launch } from './launch'

const FIGHT = ['pc Jim hp 40', 'pc Mara hp 30', 'init 17 @jim', 'init 9 @mara', 'start']

/** Where each layout has these keys. N is 57 on all of them, and the digits are 10 to 19. */
const LAYOUTS = {
  us: { z: '52', seven: '16', comma: '59', slash: '61' },
  fr: { z: '25', seven: 'shift+16', comma: '58', slash: 'shift+60' },
  de: { z: '29', seven: '16', comma: '59', slash: 'shift+16' },
  ru: { z: '52', seven: '16', comma: '59', slash: 'shift+51' },
}

bare('the keys work on American, French, German and Russian keyboards, and so do the menus', async () => {
  bare.skip(!hasRealKeyboard, 'It needs Linux, with xvfb, x11-xkb-utils and xdotool.')
  const keyboard = await realKeyboard()
  const app = await launch(keyboard.launchOptions)
  try {
    const { gm } = app
    await app.ask('campaigns.create', { name: 'Abroad' })
    await app.run(...FIGHT)
    const order = gm.getByRole('region', { name: 'Turn order' })
    const acting = gm.getByRole('region', { name: 'In focus' }).getByRole('heading', { level: 1 })
    const bar = gm.getByLabel('Command', { exact: true })
    await expect(acting).toHaveText('Jim')
    await keyboard.focus(app)

    for (const [layout, { z, seven, comma, slash }] of Object.entries(LAYOUTS))
      await bare.step(layout, async () => {
        keyboard.useLayout(layout)
        keyboard.press('57')
        await expect(acting).toHaveText('Mara')
        keyboard.press(z)
        await expect(acting).toHaveText('Jim')

        keyboard.press('Down', seven, 'Return')
        await expect(order).toContainText(/33\/40|23\/30/)
        keyboard.press(`ctrl+${z}`, 'Escape')
        await expect(order).toContainText(/40\/40[^]*30\/30/)

        // In a field, the same chord undoes typing and leaves the game alone.
        keyboard.press(slash, seven)
        await expect(bar).toHaveValue('7')
        keyboard.press(`ctrl+${z}`)
        await expect(bar).toHaveValue('')
        keyboard.press('Escape')

        keyboard.press('ctrl+11')
        await expect(gm.getByRole('heading', { name: 'Party', level: 1 })).toBeVisible()
        keyboard.press(`ctrl+${comma}`)
        await expect(gm.getByRole('heading', { name: 'Settings', level: 1 })).toBeVisible()
        keyboard.press('ctrl+10')
        await expect(gm.getByText('Acts now')).toBeVisible()
      })

    keyboard.useLayout('us')
    // Nothing tells when a native menu has opened, so a busy machine may need another try.
    await expect(async () => {
      keyboard.press('Escape', 'alt+h')
      await gm.waitForTimeout(500)
      keyboard.press('Down', 'Return')
      await expect(gm.getByRole('main')).toContainText('System Reference Document', { timeout: 3000 })
    }).toPass({ timeout: 20_000 })
    expect(app.errors).toEqual([])
  } finally {
    await app.close()
    keyboard.stop()
    rmSync(app.folder, { recursive: true })
  }
})

test('told that it is on a Mac, the window writes and reads keys as a Mac does', async ({ app }) => {
  const { gm } = app
  await app.ask('campaigns.create', { name: 'Cupertino' })
  await app.run(...FIGHT)
  await gm.addInitScript(() => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }))
  await gm.reload()
  const order = gm.getByRole('region', { name: 'Turn order' })
  await expect(order).toContainText('Jim')
  await gm.keyboard.press('Backspace')
  await expect(order).not.toContainText('Jim')
  await gm.keyboard.press('Meta+z')
  await expect(order).toContainText('Jim')
  await gm.keyboard.press('?')
  await expect(gm.locator('kbd', { hasText: '⇧⌘Z' })).toBeVisible()
  await expect(gm.locator('kbd:has-text("Ctrl"), [title*="Ctrl"]')).toHaveCount(0)
})

test('Windows is asked to wait with its shutdown until everything is saved', async ({ app }) => {
  await app.ask('settings.set', { theme: 'light' })
  const gone = once(app.electron.process(), 'exit')
  const waits = await app.electron.evaluate(({ BrowserWindow }) => {
    let asked = false
    BrowserWindow.getAllWindows()[0]!.emit('query-session-end', { preventDefault: () => (asked = true) })
    return asked
  })
  expect(waits).toBe(true)
  await app.electron.close()
  await gone
  await app.start()
  expect(await app.ask('settings.get', {})).toMatchObject({ theme: 'light' })
})
