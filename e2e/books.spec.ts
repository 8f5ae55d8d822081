import { expect, test } from '@playwright/test'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { bookHost } from '../electron/import/books/testing'
import { expectAccessibleInBothThemes } from './app'
import { launch, newFolder } from './launch'
import { button } from './screen'

test('a book comes only when asked for, by a way that pages lack, and its entries can be pinned', async () => {
  const host = await bookHost()
  const folder = newFolder()
  const catalogue = join(folder, 'catalogue.json')
  writeFileSync(catalogue, JSON.stringify(host.catalogue))
  const app = await launch({ folder, env: { LEADSCREEN_BOOKS: catalogue } })
  let { gm } = app
  try {
    await gm.getByRole('radio', { name: /2024/ }).check()
    await expect(button(gm, 'Get the 2024 SRD')).toBeVisible()
    expect(host.asked).toEqual([])

    const answer = host.answer
    host.answer = (response) => response.write('#')
    await button(gm, 'Get the 2024 SRD').click()
    await expect(gm.getByRole('progressbar', { name: 'Getting the 2024 SRD' })).toBeVisible()
    await button(gm, 'Cancel').press('Enter')
    await button(gm, 'Create campaign').click()
    await button(gm.getByRole('navigation'), 'Bestiary').click()
    await expectAccessibleInBothThemes(app)
    host.answer = answer
    await button(gm, 'Get the 2024 SRD').click()
    await expect(gm.getByText('The 2024 SRD is in the bestiary')).toBeVisible()
    await gm.getByLabel('Search monsters').fill('mage')
    await expect(gm.getByRole('region', { name: 'Stat block' })).toContainText(/Ink Lash.*Creative Commons/s)

    // Even without their own policy, the sessions that pages live in have no way out.
    const asked = host.asked.length
    await app.ask('display.open', { open: true })
    await app.player()
    const reached = await app.electron.evaluate(
      ({ webContents }, address) =>
        Promise.all(
          webContents.getAllWebContents().map(({ session }) => session.fetch(address).then(Boolean, () => false)),
        ),
      host.address,
    )
    expect([reached, host.asked.length]).toEqual([[false, false], asked])
    host.close()

    await button(gm, 'Reference').click()
    await button(gm, 'Pin to Play: Cover').click()
    await expectAccessibleInBothThemes(app)
    await gm.getByLabel('Search the reference').fill('dry quill')
    await gm.keyboard.press('Enter')
    await button(gm, 'Pin to Play: Dry Quill').click()

    gm = await app.restart()
    const pinned = gm.getByRole('region', { name: 'Pinned' })
    await expect(pinned).toContainText('It writes on water.')
    await button(pinned, 'Cover').click()
    await expect(pinned).toContainText('Three-quarters')
    await expectAccessibleInBothThemes(app)
    await button(pinned, 'Unpin: Cover').click()
    await expect(button(pinned, 'Cover')).toBeHidden()
    expect(app.errors).toEqual([])
  } finally {
    await app.close()
    host.close()
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }
})
