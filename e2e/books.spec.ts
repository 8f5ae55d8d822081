import { expect, test } from '@playwright/test'
import { once } from 'node:events'
import { rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { connect, type AddressInfo } from 'node:net'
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
    host.answer = (response) => response.writeHead(302, { location: `${host.address}elsewhere` }).end()
    await button(gm, 'Get the 2024 SRD').click()
    await expect(gm.getByText('The 2024 SRD was not added')).toBeVisible()
    expect(host.asked).toEqual(['/new/monsters.md'])

    host.answer = (response) => response.write('#')
    await button(gm, 'Get the 2024 SRD').click()
    await expect(gm.getByRole('progressbar', { name: 'Getting the 2024 SRD' })).toBeVisible()
    await expect.poll(() => host.asked).toHaveLength(2)
    // A download that stalls for long sees a collection of garbage, which must not cut it off from Cancel.
    await app.electron.evaluate(async () => {
      process.getBuiltinModule('v8').setFlagsFromString('--expose-gc')
      await new Promise((resolve) => setTimeout(resolve, 100))
      process.getBuiltinModule('vm').runInNewContext('gc')()
    })
    await button(gm, 'Cancel').press('Enter')
    await expect(button(gm, 'Get the 2024 SRD')).toBeVisible()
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
    const found = await app.electron.evaluate(({ session }) =>
      session.defaultSession.resolveHost('localhost').then(Boolean, () => false),
    )
    expect(found).toBe(false)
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

    await button(gm.getByRole('navigation'), 'Bestiary').click()
    await button(gm, 'Books').click()
    await button(gm, 'Remove…').click()
    await button(gm, 'Remove the 2024 SRD').click()
    await expect(button(gm, 'Get the 2024 SRD').first()).toBeVisible()
    await gm.keyboard.press('Escape')
    await button(gm.getByRole('navigation'), 'Play').click()
    await button(pinned, 'Dry Quill').click()
    await button(pinned, 'Unpin: this entry').click()
    await expect(pinned).toBeHidden()
    expect(app.errors).toEqual([])
  } finally {
    await app.close()
    host.close()
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }
})

test('a book comes through the system’s proxy, which hears nothing before the click', async () => {
  test.skip(process.platform !== 'linux', 'Only there is the system’s proxy set by the environment')
  const host = await bookHost()
  const { host: hostName, port } = new URL(host.address)
  const tunnels: string[] = []
  const proxy = createServer().on('connect', (request, socket) => {
    tunnels.push(request.url)
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    const onward = connect(Number(port), '127.0.0.1')
    for (const end of [socket, onward]) end.on('error', () => end.destroy())
    socket.pipe(onward).pipe(socket)
  })
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening')
  const folder = newFolder()
  const catalogue = join(folder, 'catalogue.json')
  writeFileSync(catalogue, JSON.stringify(host.catalogue))
  const env = {
    LEADSCREEN_BOOKS: catalogue,
    XDG_CURRENT_DESKTOP: 'none',
    DESKTOP_SESSION: 'none',
    all_proxy: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    no_proxy: '<-loopback>',
  }
  const app = await launch({ folder, env })
  try {
    await app.ask('books.list', {})
    expect(tunnels).toEqual([])
    expect(await app.ask('books.download', { book: 'srd-5.2.1' })).toBe(true)
    expect(tunnels).toEqual(host.asked.map(() => hostName))
  } finally {
    await app.close()
    host.close()
    proxy.close()
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }
})
