// The play screen's parts, found as a GM or a screen reader finds them.
import type { Page } from '@playwright/test'
import { expect } from './app'
import type { Leadscreen } from './launch'

export const button = (within: Pick<Page, 'getByRole'>, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true })

export function partsOf(gm: Page) {
  const region = (name: string) => gm.getByRole('region', { name, exact: true })
  const order = region('Turn order')
  const name = (text: string) => order.getByRole('button', { name: text, exact: true })
  return {
    order,
    name,
    row: (text: string) =>
      order.getByRole('listitem').filter({ has: gm.getByRole('button', { name: text, exact: true }) }),
    names: order.getByRole('list', { name: 'Order' }).locator('.name > button:first-child'),
    focus: region('In focus'),
    heading: region('In focus').getByRole('heading', { level: 1 }),
    due: region('Due'),
    log: region('Log'),
    form: gm.getByRole('dialog'),
    choose: (item: string) => gm.getByRole('menuitem', { name: item }).click(),
    /** "\n" is Enter, and "\t" is Tab. */
    async keys(text: string) {
      for (const piece of text.split(/(\t)/))
        await (piece === '\t' ? gm.keyboard.press('Tab') : gm.keyboard.type(piece))
    },
  }
}

export async function newCampaign(app: Leadscreen, ...lines: string[]) {
  await app.ask('campaigns.create', { name: 'Test' })
  await app.run(...lines)
  const parts = partsOf(app.gm)
  await expect(parts.order).toBeVisible()
  return parts
}

/** The clicks and key presses that the window gets while `act` runs. */
export async function stepsOf(gm: Page, act: () => Promise<unknown>) {
  const counted = await gm.evaluateHandle(() => {
    const steps = { clicks: 0, keys: 0 }
    addEventListener('pointerdown', () => steps.clicks++, true)
    addEventListener('keydown', ({ key }) => ['Shift', 'Control', 'Meta'].includes(key) || steps.keys++, true)
    return steps
  })
  await act()
  return counted.jsonValue()
}
