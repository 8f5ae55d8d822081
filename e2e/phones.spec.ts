import type { Page } from '@playwright/test'
import { readdirSync, readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { inRoot } from '../scripts/setup/tools.js'
import { TOKEN_KEY } from '../shared/phone/wire'
import { expect, expectAccessible, test as withApp } from './app'
import { openPaintedMap } from './paint'
import { openTab, PhoneBrowser, turnPhonesOn } from './phones'
import { Network } from './proxy'

const PLAYERS = ['Ann', 'Bo', 'Cy', 'Dee', 'Eli', 'Flo']
const MARKUP = '<img src=x onerror="throw 1">'

const test = withApp.extend<{ table: { browser: PhoneBrowser; network: Network } }>({
  async table({ app }, use) {
    await app.ask('campaigns.create', { name: 'Vault', preset: 'element-133' })
    await app.run(...PLAYERS.map((name) => `pc ${name} level 5 hp 100 ac 15 con 10`))
    const address = await turnPhonesOn(app)
    const network = new Network(Number(address.port))
    const browser = await PhoneBrowser.open(app, address, await network.listen())
    await use({ browser, network })
    await browser.close()
    network.close()
    expect(browser.errors).toEqual([])
  },
})

const button = (phone: Page, name: string | RegExp) => phone.getByRole('button', { name })
const due = (phone: Page) => phone.getByRole('region', { name: 'Due rolls' })
const totalField = (phone: Page) => phone.getByRole('textbox', { name: 'Your total' })
const header = (phone: Page) => phone.getByRole('banner')
const news = (phone: Page) => phone.getByRole('status', { name: 'News' })

async function answer(phone: Page, total: number) {
  await totalField(phone).fill(String(total))
  await button(phone, `Send ${total}`).tap()
}

/** Nothing is wider than the phone, or too small for a thumb, or would make iOS zoom in. */
async function expectFitsAThumb(phone: Page) {
  const faults = await phone.evaluate(() =>
    [...document.querySelectorAll('button, input, select')].flatMap((control) => {
      const { width, height, right } = control.getBoundingClientRect()
      const isSmallText = control.tagName !== 'BUTTON' && parseFloat(getComputedStyle(control).fontSize) < 16
      const isFaulty = width < 44 || height < 44 || right > innerWidth || isSmallText
      return control.checkVisibility() && isFaulty ? [control.outerHTML] : []
    }),
  )
  expect(faults).toEqual([])
  await expectAccessible(phone)
}

test('six players join, answer and ask, and only for themselves', async ({ app, table: { browser } }) => {
  const phones = await Promise.all(PLAYERS.map((name) => browser.join(name)))
  const [ann, bo, cy, dee] = phones
  const gmDue = app.gm.locator('[data-total]')

  await test.step('the page is on an insecure origin, and the code has left the address', async () => {
    expect(await ann.evaluate(() => [isSecureContext, location.hash])).toEqual([false, ''])
  })

  await test.step("all six answer one zone's save from their phones", async () => {
    await app.run('zone Pump hall low', 'enter Pump hall @party')
    await expect(gmDue).toHaveCount(6)
    await expect(due(ann)).toContainText('Con save')
    await expect(ann.locator('body')).not.toContainText(/DC|13|Pump|radia/i)
    await expectFitsAThumb(ann)
    // Low radiation is DC 13, and deals 2d6.
    await Promise.all(phones.map((phone) => answer(phone, phone === bo ? 12 : 13)))
    for (const phone of phones) await expect(due(phone)).toBeHidden()
    await expect(header(bo)).toContainText(/(8[89]|9[0-8])\/\1/)
    for (const phone of phones) if (phone !== bo) await expect(header(phone)).toContainText('100/100')
    await expect(gmDue).toHaveCount(0)
  })

  await test.step('a double tap on Roll leaves the next roll alone', async () => {
    await app.run('save dex 10 @cy', 'save wis 10 @cy')
    await expect(due(cy)).toContainText('1 of 2')
    const { x, y } = (await button(cy, /^Roll$/).boundingBox())!
    // From inside the page, so that it comes just as the next roll does, however slow the machine.
    const secondTap = cy.waitForFunction(
      ([x, y]) =>
        document.querySelector('h2[aria-live]')?.textContent === 'Wis save' &&
        document.elementFromPoint(x, y)!.dispatchEvent(new MouseEvent('click', { bubbles: true })),
      [x + 20, y + 20],
    )
    await button(cy, /^Roll$/).tap()
    await secondTap
    await answer(cy, 17)
    await expect(news(cy)).toHaveText('Wis save 17')
  })

  await test.step('what is half typed survives an update, and moves to no other roll', async () => {
    await app.run('save dex 10 @cy')
    await totalField(cy).fill('1')
    await app.run('dmg 3 @cy', 'save wis 10 @cy')
    await expect(header(cy)).toContainText('97/100')
    await expect(totalField(cy)).toHaveValue('1')
    await app.run('answer 15 @cy')
    await expect(due(cy)).toContainText('Wis save')
    await expect(totalField(cy)).toHaveValue('')
    await app.run('answer 15 @cy')
  })

  await test.step('hero points go on top of a total', async () => {
    await app.run('hero +3 @dee', 'save dex 10 @dee')
    await button(dee, 'One point more').tap()
    await button(dee, 'One point more').tap()
    await answer(dee, 8)
    await expect(due(dee)).toBeHidden()
    await expect(dee.getByRole('listitem').filter({ hasText: /hero points/i })).toHaveText(/points\s*1\s*$/i)
  })

  await test.step("one player cannot answer another's roll", async () => {
    let ticket = ''
    ann.on('websocket', (socket) =>
      socket.on(
        'framereceived',
        ({ payload }) => (ticket = JSON.parse(String(payload)).update?.rolls?.[0]?.ticket ?? ticket),
      ),
    )
    await ann.reload()
    await app.run('save dex 10 @ann', 'save dex 10 @bo')
    await expect.poll(() => ticket).not.toBe('')
    await bo.evaluate((ticket) => {
      const { send } = WebSocket.prototype
      WebSocket.prototype.send = function (text) {
        if (String(text).includes('ticket')) WebSocket.prototype.send = send
        send.call(this, String(text).replace(/"ticket":"[^"]*"/, `"ticket":"${ticket}"`))
      }
    }, ticket)
    await answer(bo, 2)
    await expect(news(bo).locator('[data-tone=bad]')).toBeVisible()
    await expect(gmDue).toHaveCount(2)
    await Promise.all([answer(ann, 15), answer(bo, 15)])
    await expect(gmDue).toHaveCount(0)
  })

  await test.step('initiative, the order, and damage that the GM accepts', async () => {
    await app.run('npc Hulk hp 50', 'init 1 @hulk')
    await app.gm.getByRole('button', { name: 'Start fight' }).click()
    await Promise.all(phones.map((phone, place) => answer(phone, 21 - place)))
    await expect(header(ann)).toContainText('Your turn')
    await expect(header(bo)).toContainText('You are next')
    await openTab(ann, 'Order')
    await expect(ann.locator('ol .name')).toHaveText([...PLAYERS, 'Hulk'])
    await ann.emulateMedia({ colorScheme: 'light' })
    await expectFitsAThumb(ann)
    await button(ann, 'Hulk').tap()
    await ann.getByLabel('How much').fill('8')
    await ann.getByLabel('Damage type').selectOption('Fire')
    await expectFitsAThumb(ann)
    await button(ann, 'Send').tap()
    const requests = ann.getByRole('region', { name: 'Your requests' })
    await expect(requests).toContainText(/8 fire damage to Hulk\s+Waiting/)
    await app.gm.getByRole('button', { name: 'Accept' }).click()
    await expect(requests).toContainText('Accepted')
    await expect(app.gm.locator('li[data-creature]', { hasText: 'Hulk' })).toContainText('42')
  })

  await test.step('a drink, a spell and a counter are asked for, and one is taken back', async () => {
    await app.run('system intoxication on', 'edit dc 15 slots 4 3 @dee')
    await button(dee, 'Use: Level 2 slot').tap()
    await openTab(dee, 'Act')
    await button(dee, 'Drinks').tap()
    await dee.getByRole('button', { pressed: false }).first().tap()
    await button(dee, 'Send').tap()
    await button(dee, 'Spell').tap()
    await dee.getByRole('searchbox').fill('bles')
    await button(dee, 'Bless').tap()
    await button(dee, 'Bo').tap()
    await button(dee, 'Send').tap()
    const requests = dee.getByRole('region', { name: 'Your requests' }).getByRole('listitem')
    await expect(requests).toHaveText([/Bless.*Bo/, /Drink/, /Level 2 slot/])
    await button(dee, /Take back: Drink/).tap()
    const accept = app.gm.getByRole('button', { name: 'Accept' })
    for (const waiting of [2, 1]) {
      await expect(accept).toHaveCount(waiting)
      await accept.first().click()
    }
    await openTab(dee, 'Character')
    await expect(dee.getByRole('listitem').filter({ hasText: 'Level 2' }).getByRole('img')).toHaveAccessibleName(
      '2 of 3 left',
    )
    await expectFitsAThumb(dee)
  })

  await test.step('the map: a drag asks nothing, and a tap asks for a move', async () => {
    await openPaintedMap(app, { columns: 16, rows: 12, square: 64, type: 'webp' })
    await app.run('fog reveal 0 0 9 9', 'put 4 4 @ann')
    await openTab(ann, 'Map')
    const token = ann.getByRole('application').getByRole('img', { name: 'Ann' })
    const middle = async () => {
      const { x, y, width } = (await token.boundingBox())!
      return { x: x + width / 2, y: y + width / 2 }
    }
    await expect(ann.locator('canvas[style]').first()).toBeVisible()
    await ann.getByRole('application').hover()
    const before = await middle()
    await ann.mouse.move(100, 200)
    await ann.mouse.down()
    await ann.mouse.move(60, 230)
    await ann.mouse.up()
    const { x, y } = await middle()
    expect([x - before.x, y - before.y].map(Math.round)).toEqual([-40, 30])
    await expect(button(ann, 'Move here')).toBeHidden()
    await ann.touchscreen.tap(x + 2 * 44, y)
    await button(ann, 'Move here').tap()
    await app.gm.getByRole('button', { name: 'Accept' }).click()
    await expect.poll(async () => Math.round((await middle()).x - x)).toBe(2 * 44)

    await ann.getByRole('application').hover()
    const fingers = await ann.context().newCDPSession(ann)
    const { width } = (await token.boundingBox())!
    for (const [type, apart] of [
      ['touchStart', 40],
      ['touchMove', 80],
      ['touchEnd', 0],
    ] as const) {
      const touchPoints = apart ? [180 - apart, 180 + apart].map((x, id) => ({ x, y: 250, id })) : []
      await fingers.send('Input.dispatchTouchEvent', { type, touchPoints })
    }
    await expect.poll(async () => (await token.boundingBox())!.width / width).toBeCloseTo(2, 1)
    await expectFitsAThumb(ann)
  })

  await test.step('text stays text', async () => {
    await app.ask('play.run', {
      commands: [{ type: 'handout.save', show: true, title: MARKUP, text: `**Run.** ${MARKUP}` }],
    })
    const row = app.gm.locator('li[data-creature]', { has: app.gm.getByRole('button', { name: 'Bo', exact: true }) })
    const boId = (await row.getAttribute('data-creature'))!
    await app.ask('play.run', { commands: [{ type: 'phone.note', creatures: [boId], text: MARKUP }] })
    await openTab(bo, 'Journal has news')
    await expect(bo.getByRole('article')).toHaveText([
      `From the GM, to you alone ${MARKUP}`,
      `${MARKUP} Run. ${MARKUP}`,
    ])
    await openTab(cy, 'Journal has news')
    await expect(cy.getByRole('article')).toHaveCount(1)
    await expect(bo.getByRole('article').locator('img')).toHaveCount(0)
  })
})

test('a phone comes back by itself, unless it was put out', async ({ app, table: { browser, network } }) => {
  const ann = await browser.newPhone()

  await test.step('a wrong token and a wrong code get nothing, and the typed code lets it in', async () => {
    await ann.goto(browser.address.origin)
    await expect(ann.getByRole('heading')).toHaveText('Join the table')
    await ann.evaluate((key) => localStorage.setItem(key, 'f'.repeat(32)), TOKEN_KEY)
    await ann.reload()
    await expect(ann.getByRole('heading')).toHaveText('This phone is no longer at the table')
    await ann.getByLabel('Code').fill('000000')
    await button(ann, 'Join').tap()
    await expect(ann.getByRole('alert')).toContainText('not the code')
    await expectFitsAThumb(ann)
    await ann.getByLabel('Code').fill(browser.address.hash.slice(1).toLowerCase())
    await button(ann, 'Join').tap()
    await browser.claim(ann, 'Ann')
  })

  await test.step('a dropped line keeps what is typed, and brings what was missed', async () => {
    await app.run('save dex 10 @ann')
    await totalField(ann).fill('14')
    network.losing = 'everything'
    await app.run('dmg 5 @ann')
    // A socket that died in sleep never closes. The page finds out as it wakes.
    await ann.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
    await expect(header(ann)).toContainText('Not connected')
    await expect(button(ann, 'Send 14')).toBeDisabled()
    network.losing = 'nothing'
    network.cut()
    await expect(header(ann)).toContainText('95/100')
    await expect(totalField(ann)).toHaveValue('14')
  })

  await test.step('on a slow line, an answer that the GM has overtaken lands on no other roll', async () => {
    await button(ann, 'Send 14').tap({ trial: true })
    network.delayMs = 600
    await button(ann, 'Send 14').tap()
    await app.run('answer 3 @ann', 'save wis 10 @ann')
    await expect(due(ann)).toContainText('Wis save')
    await expect(news(ann).locator('[data-tone=bad]')).toBeVisible()
    await expect(app.gm.locator('[data-total]')).toHaveCount(1)
    network.delayMs = 0
    await app.run('answer 15 @ann')
  })

  await test.step('a request whose answer was lost is made once', async () => {
    await openTab(ann, 'Act')
    await button(ann, 'Heal').tap()
    await ann.getByLabel('How much').fill('2')
    network.losing = 'answers'
    await button(ann, 'Send').tap()
    await expect(app.gm.getByRole('button', { name: 'Accept' })).toHaveCount(1)
    network.cut()
    network.losing = 'nothing'
    await expect(ann.getByRole('region', { name: 'Your requests' }).getByRole('listitem')).toHaveCount(1)
  })

  await test.step('after a kill of the app it is back, and answers the roll that was due', async () => {
    await app.run('save con 10 @ann')
    await app.kill()
    await expect(header(ann)).toContainText('Not connected')
    await app.start()
    await expect(header(ann)).not.toContainText('Not connected')
    await answer(ann, 16)
    await expect(news(ann)).toHaveText('Con save 16')
  })

  await test.step("another campaign shows nothing of this one's", async () => {
    await app.ask('campaigns.create', { name: 'Other', preset: 'element-133' })
    await expect(ann.getByRole('main')).toContainText('another campaign')
    await expect(ann.locator('body')).not.toContainText('Ann')
  })

  await test.step('a token that was revoked stays out', async () => {
    const token = await ann.evaluate((key) => localStorage.getItem(key)!, TOKEN_KEY)
    const { devices } = await app.ask('phones.status', {})
    await app.ask('phones.putOut', { device: devices[0].id })
    await expect(ann.getByRole('heading')).toHaveText('This phone is no longer at the table')
    await ann.evaluate(([key, token]) => localStorage.setItem(key, token), [TOKEN_KEY, token])
    await ann.reload()
    await expect(ann.getByRole('heading')).toHaveText('This phone is no longer at the table')
  })
})

test('all that a phone could load is under 150 KB compressed, fonts included', () => {
  const assets = readdirSync(inRoot('out/lan/assets'))
  const reached = new Map([['index.html', readFileSync(inRoot('out/lan/phone/index.html'))]])
  for (const bytes of reached.values())
    for (const name of assets) if (bytes.includes(name)) reached.set(name, readFileSync(inRoot('out/lan/assets', name)))
  expect([...reached.keys()].join()).toMatch(/markdown.*\.js/)
  expect([...reached.keys()].join()).toContain('.woff2')
  expect([...reached.values()].reduce((sum, bytes) => sum + gzipSync(bytes).length, 0)).toBeLessThan(150_000)
})
