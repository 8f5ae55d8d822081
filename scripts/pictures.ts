// Retakes the manual's pictures, from the sample campaign in the real app.
import type { Page } from '@playwright/test'
import { rmSync } from 'node:fs'
import { launch } from '../e2e/launch'
import { openTab, PhoneBrowser, turnPhonesOn } from '../e2e/phones'
import { inRoot } from './setup/tools.js'

async function take(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0)
  await page.evaluate(() => document.fonts.ready)
  await page.screenshot({ path: inRoot('docs', 'images', `${name}.jpg`), quality: 85, animations: 'disabled' })
}

const app = await launch()
const { gm } = app
await gm.setViewportSize({ width: 1366, height: 768 })
await app.ask('campaigns.sample', {})

await gm.getByRole('button', { name: /^Zones ·/ }).click()
await gm.getByRole('listitem', { name: 'Settling tank' }).getByRole('button', { name: /odds/ }).click()
await gm.locator('[aria-label="Forecast"][aria-busy="false"]').waitFor()
await take(gm, 'forecast')
await gm.keyboard.press('Escape')
await gm.keyboard.press('Escape')

await app.run(
  'rolls ask',
  'expose heavy @moss',
  'answer 11 @moss',
  'answer 14 @moss',
  'start',
  'dmg 32 slashing @sluice/pincer by @juno',
  'answer 10 @sluice',
  'answer 2 @sluice',
  'choose fights on',
  'dmg 11 piercing @sluice/gland by @brick',
  'dmg 5 @skitterling2 by @sprocket',
  'cond frightened 3r @sprocket',
  'next',
  'dmg 26 bludgeoning @brick by @sluice',
  'expose low @juno',
)
await take(gm, 'fight')

await app.ask('display.open', { open: true })
const tv = await app.player()
await tv.setViewportSize({ width: 1280, height: 720 })
await tv.getByRole('list', { name: 'Turn order' }).waitFor()
await take(tv, 'players')

const browser = await PhoneBrowser.open(app, await turnPhonesOn(app))
const phone = await browser.join('Brick')
await openTab(phone, 'Order')
await phone.getByRole('region', { name: 'Due rolls' }).waitFor()
await take(phone, 'phone')
await browser.close()
await app.ask('phones.turn', { on: false })

await app.run('next', 'next', 'next', 'dmg 9 @juno by @skitterling1', 'flee @sluice', 'end')
await gm.keyboard.press('ControlOrMeta+6')
await gm.getByRole('heading', { name: /^The fight with/ }).waitFor()
await take(gm, 'summary')

await app.close()
rmSync(app.folder, { recursive: true })
