import type { Page } from '@playwright/test'
import type { Leadscreen } from '../../e2e/launch'
import { openTab, PhoneBrowser, turnPhonesOn } from '../../e2e/phones'
import type { Bench } from './bench'
import { PARTY } from './fight'

/**
 * Six phones, each showing the order. With fewer characters, some have two. They are closed with the app, and the first
 * is the first character's.
 */
export async function connectSixPhones(bench: Bench, app: Leadscreen, characters = PARTY): Promise<Page[]> {
  const browser = await PhoneBrowser.open(app, await turnPhonesOn(app))
  bench.closeWithApp(browser)
  const phones: Page[] = []
  for (let index = 0; index < 6; index++) {
    const phone = await browser.join(characters[index % characters.length]!)
    await openTab(phone, 'Order')
    phones.push(phone)
  }
  return phones
}
