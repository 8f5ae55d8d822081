import { expect, expectAccessibleInBothThemes, test } from './app'
import { openPaintedMap } from './paint'
import { PhoneBrowser } from './phones'

const TILES = 'canvas[style]'

test('the GM turns phones on, accepts a screen as the TV, and puts it out', async ({ app }) => {
  const { gm } = app
  const button = (name: string) => gm.getByRole('button', { name })
  const listening = () => app.electron.evaluate(() => process.getActiveResourcesInfo().includes('TCPServerWrap'))
  await app.ask('campaigns.create', { name: 'Ashfall' })
  await app.run('pc Ann hp 30')
  await gm.getByRole('button', { name: 'Phones', exact: true }).click()
  await expect(gm.getByText('Your firewall may ask')).toBeVisible()
  expect(await listening()).toBe(false)
  await button('Turn phones on').click()
  await expect(gm.getByRole('img', { name: 'QR code' })).toBeVisible()
  expect(await listening()).toBe(true)
  await gm.keyboard.press('Escape')

  const address = new URL((await app.ask('phones.status', {})).url)
  const browser = await PhoneBrowser.open(app, address)
  try {
    const tv = await browser.newPhone()
    await tv.setViewportSize({ width: 1366, height: 768 })
    await tv.emulateMedia({ colorScheme: 'light' })
    await tv.goto(address.origin)
    await tv.getByLabel('Code').fill(address.hash.slice(1).toLowerCase())
    await tv.getByRole('button', { name: 'Join' }).click()

    const otherTab = await tv.context().newPage()
    await otherTab.goto(address.href)

    // The notice leaves the GM's typing and keys alone.
    await gm.keyboard.press('ControlOrMeta+k')
    const bar = gm.getByLabel('Command', { exact: true })
    await tv.getByRole('button', { name: 'This screen is the TV' }).click()
    const notice = gm.getByRole('status', { name: 'Waiting to join' })
    await expect(notice).toContainText('the TV')
    await expect(tv.getByText((await app.ask('phones.status', {})).claims[0].word)).toBeVisible()
    await expectAccessibleInBothThemes(app)
    await button('Accept').click()
    await expect(bar).toBeFocused()

    await expect(otherTab.locator('.stage')).toBeVisible()
    await otherTab.close()

    const stage = tv.locator('.stage')
    await expect(stage).toContainText(address.hash.slice(1))
    await expect(tv.locator('html')).toHaveCSS('color-scheme', 'dark')
    await openPaintedMap(app, { columns: 20, rows: 7, square: 70, type: 'png' })
    await app.run('put 1 1 @ann', 'fog reveal 0 0 4 6')
    await expect(tv.locator(TILES)).toHaveCount(1)

    await app.ask('display.set', { hold: true })
    await app.run('fog reveal 5 0 9 6', 'dmg 7 @ann')
    await app.ask('phones.onTv', { on: false })
    await expect(tv.getByRole('img', { name: 'QR code' })).toBeHidden()
    await expect(stage).not.toContainText('23')
    await expect(tv.locator(TILES)).toHaveCount(1)
    await app.ask('display.set', { hold: false })
    await expect(stage).toContainText('23')
    await expect(tv.locator(TILES)).toHaveCount(2)

    await app.ask('display.blackout', { on: true })
    await expect(stage).toHaveAttribute('data-scene', 'black')
    await expect(tv.locator(TILES)).toHaveCount(0)
    await app.ask('display.blackout', { on: false })
    await expect(tv.locator(TILES)).toHaveCount(2)

    await gm.getByRole('button', { name: 'Phones', exact: true }).click()
    await expect(gm.getByRole('list', { name: 'Devices' })).toContainText('Connected')
    await expectAccessibleInBothThemes(app)
    await button('Put out The TV').click()
    await expect(tv.getByLabel('Code')).toBeVisible()
    await button('Turn phones off').click()
    await expect.poll(listening).toBe(false)
    expect(browser.errors).toEqual([])
  } finally {
    await browser.close()
  }
})
