import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { inRoot } from '../scripts/setup/tools.js'
import { requests } from '../shared/requests'
import { expect, test } from './app'
import { outside } from './outside'

test('a page can run no code but its own, reach nothing, and go nowhere', async ({ app }) => {
  const world = await outside()
  const file = join(app.folder, 'private.html')
  writeFileSync(file, 'private')
  await app.ask('campaigns.create', { name: 'Locked' })
  await app.ask('display.open', { open: true })
  const pages = [app.gm, await app.player()]

  const preferences = await app.electron.evaluate(({ webContents }) =>
    webContents.getAllWebContents().map((contents: any) => contents.getLastWebPreferences()),
  )
  const locked = { sandbox: true, contextIsolation: true, nodeIntegration: false, webSecurity: true, webviewTag: false }
  expect(preferences).toMatchObject([locked, locked])

  for (const page of pages) {
    const home = page.url()
    const got = await page.evaluate(
      async (addresses) => {
        const loads = (tag: string, source: string) =>
          new Promise((settle) => {
            const events = { onload: () => settle(true), onerror: () => settle(false) }
            document.body.append(Object.assign(document.createElement(tag), events, { src: source }))
          })
        const got: Record<string, unknown> = {}
        for (const address of addresses) {
          got[`fetch ${address}`] = await fetch(address, { mode: 'no-cors' }).then(Boolean, () => false)
          got[`script ${address}`] = await loads('script', address)
          got[`image ${address}`] = await loads('img', address)
          got[`window ${address}`] = window.open(address)
        }
        document.body.append(Object.assign(document.createElement('script'), { text: 'window.inline = true' }))
        setTimeout('window.evaluated = true')
        await new Promise((later) => setTimeout(later, 20))
        for (const name of ['inline', 'evaluated', 'require', 'process', 'Buffer']) got[name] = name in window
        got.notifications = (await Notification.requestPermission()) === 'granted'
        return Object.keys(got).filter((key) => got[key])
      },
      [world.address, pathToFileURL(file).href],
    )
    expect(got).toEqual([])
    await page.evaluate((address) => void (location.href = address), world.address)
    await page.waitForTimeout(200)
    expect(await page.evaluate(() => location.href)).toBe(home)
  }
  expect(app.electron.windows()).toHaveLength(2)
  expect(world.visits).toBe(0)
  expect(await pages[1]!.evaluate(() => ['leadscreen' in window, Object.keys((window as any).display)])).toEqual([
    false,
    ['listen'],
  ])
})

test('the main process checks who asks, what they ask, and each address', async ({ app }) => {
  await app.ask('campaigns.create', { name: 'Checked' })
  await app.run('pc Jim hp 40')
  const ask = (name: string, json: string) =>
    app.gm.evaluate(([name, json]) => (window as any).leadscreen.ask(name, JSON.parse(json!)), [name, json])

  await test.step('another window is refused, even with the GM’s preload', async () => {
    const answer = await app.electron.evaluate(
      async ({ BrowserWindow }, preload) => {
        const window = new BrowserWindow({ show: false, webPreferences: { preload } })
        await window.loadURL('about:blank')
        return window.webContents
          .executeJavaScript('leadscreen.ask("settings.get", {})')
          .finally(() => window.destroy())
      },
      inRoot('out', 'preload', 'gm.cjs'),
    )
    expect(answer).toEqual({ ok: false, error: 'Only the GM window may ask that.' })
  })

  await test.step('every request checks its input', async () => {
    for (const name of [...Object.keys(requests), 'constructor', '__proto__'])
      expect(await ask(name, '"nonsense"'), name).toMatchObject({ ok: false })
  })

  await test.step('__proto__ takes no effect', async () => {
    const stats = '{"hp": 5, "skills": {"__proto__": 1}, "__proto__": {"stolen": 1}}'
    await ask('play.run', `{"commands": [{"type": "creature.create", "kind": "pc", "name": "A", "stats": ${stats}}]}`)
    await ask('settings.set', '{"keys": {"__proto__": ["x"]}, "__proto__": {"stolen": 1}}')
    const edit = '{"commands": [{"type": "creature.edit", "creature": "__proto__", "notes": "stolen"}]}'
    expect(await ask('play.run', edit)).toMatchObject({ ok: false })
    await app.run('pc __proto__ hp 9', 'tag constructor @jim', 'dmg 3 @proto')
    expect(await app.electron.evaluate(() => Object.keys(Object.prototype))).toEqual([])
  })

  await test.step('no address or id leaves its folder', async () => {
    writeFileSync(join(app.folder, 'private.png'), 'private')
    const paths = ['images/../private.png', 'images/..%2fprivate.png', 'images/..%5cprivate.png', 'private.png']
    const statuses = await app.electron.evaluate(
      ({ net }, paths) =>
        Promise.all(
          paths.map((path) =>
            net.fetch(`leadscreen://${path}`).then(
              ({ status }) => status,
              ({ message }) => message,
            ),
          ),
        ),
      ['gm/', 'player/', 'gm/assets/..%2f..%2fmain%2fmain.js', ...paths.map((path) => `gm/${path}`)],
    )
    expect(statuses).toEqual([200, ...Array(6).fill('net::ERR_FAILED')])
    for (const name of ['campaigns.open', 'campaigns.delete', 'campaigns.erase'])
      expect(await ask(name, '{"campaign": "../browser"}'), name).toMatchObject({ ok: false })
  })
})
