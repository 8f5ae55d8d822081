// The GM's window while a phone plays. The phone is a bare socket: its page has tests of its own.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { WebSocket } from 'ws'
import { SOCKET_PATH } from '../shared/phone/wire'
import { expect, expectAccessible, test } from './app'
import type { Leadscreen } from './launch'

async function joinAs(app: Leadscreen, name: string) {
  const status = () => app.ask('phones.status', {})
  await app.ask('phones.turn', { on: true })
  await expect.poll(async () => (await status()).url).toBeTruthy()
  const { port, hash } = new URL((await status()).url)
  const socket = new WebSocket(`ws://127.0.0.1:${port}${SOCKET_PATH}`, { origin: `http://127.0.0.1:${port}` })
  const [heard, view]: any[] = [{}, {}]
  socket.on('message', (data) => {
    const message = JSON.parse(String(data))
    heard[message.type] = message
    if (message.type === 'view') Object.assign(view, message.update)
  })
  const send = (message: object) => socket.send(JSON.stringify(message))
  await once(socket, 'open')
  send({ type: 'hello', code: hash.slice(1) })
  await expect.poll(() => heard.choose).toBeTruthy()
  send({ type: 'claim', choice: heard.choose.choices.find((choice) => choice.name === name).id })
  await expect.poll(() => heard.waiting).toBeTruthy()
  await app.ask('phones.decide', { claim: (await status()).claims[0].id, accept: true })
  await expect.poll(() => view.character).toBeTruthy()
  const pings = setInterval(() => send({ type: 'ping' }), 3000)
  socket.on('close', () => clearInterval(pings))
  const ask = (request: string, input: object) =>
    send({ type: 'ask', id: randomUUID(), sitting: heard.seated.sitting, name: request, input })
  return { view, ask }
}

test('a phone’s rolls and requests reach the GM, and leave the GM’s typing alone', async ({ app }) => {
  const { gm } = app
  await app.ask('campaigns.create', { name: 'Wastes' })
  await app.run('pc Ann hp 30', 'pc Bo hp 30', 'add ogre', 'init 30 @ann', 'start')
  const ann = await joinAs(app, 'Ann')
  const due = gm.getByRole('region', { name: 'Due' })

  await app.run('save con 15 @ann @bo')
  await due.getByRole('button', { name: 'Share' }).click()
  await expect.poll(() => ann.view.rolls[0]?.dc).toBe(15)

  await due.getByLabel('Bo’s total').fill('1')
  ann.ask('ask.damage', { targets: ['Ogre'], amount: 8, damageType: 'fire' })
  const card = due.getByRole('article', { name: 'Ann asks' })
  await expect(card).toContainText('8 fire damage to Ogre')
  await expect(due.getByLabel('Bo’s total')).toBeFocused()
  await expect(due.getByLabel('Bo’s total')).toHaveValue('1')
  await expectAccessible(gm)

  await card.getByRole('button', { name: 'Change…' }).press('Enter')
  const form = gm.getByLabel('Change…')
  await form.getByLabel('Damage', { exact: true }).fill('5')
  const { x, width } = await form.boundingBox()
  expect(x + width, 'the form is clear of the due rolls').toBeLessThanOrEqual((await due.boundingBox()).x)
  ann.ask('roll.type', { ticket: ann.view.rolls[0].ticket, total: 17 })
  await expect(gm.getByRole('log').getByRole('listitem').first()).toContainText(/Ann passed .* Ann’s phone/s)
  await expect(gm.getByTitle('Undo what Ann’s phone did')).toBeVisible()
  await expect(form.getByLabel('Damage', { exact: true })).toBeFocused()
  await gm.keyboard.press('Enter')
  await expect(gm.getByRole('log')).toContainText('5 fire')
  await expect.poll(() => ann.view.requests[0].status).toBe('changed')

  // The GM is halfway through Ann's 12 when she answers: the 2 must not become Bo's roll.
  await app.run('save wis 10 @ann')
  await expect.poll(() => ann.view.rolls.length).toBe(1)
  await due.getByLabel('Bo’s total').fill('')
  await due.getByLabel('Ann’s total').fill('1')
  ann.ask('roll.type', { ticket: ann.view.rolls[0].ticket, total: 12 })
  await due.getByLabel('Ann’s total').waitFor({ state: 'detached' })
  await gm.keyboard.press('2')
  await expect(due.getByLabel('Bo’s total')).toHaveValue('')

  // Bo's card slides under a click that was meant for Ann's.
  await app.run('answer 20 @bo', 'save dex 10 @ann', 'save dex 10 @bo')
  await expect.poll(() => ann.view.rolls.length).toBe(1)
  const fail = await due.getByRole('button', { name: 'Fail' }).first().boundingBox()
  // The page's clock stands still, so a slow machine's click is as prompt as a hand's.
  await gm.evaluate(() => {
    const now = performance.now()
    performance.now = () => now
  })
  ann.ask('roll.type', { ticket: ann.view.rolls[0].ticket, total: 12 })
  await due.getByLabel('Ann’s total').waitFor({ state: 'detached' })
  expect(await due.getByRole('button', { name: 'Fail' }).boundingBox()).toEqual(fail)
  await gm.mouse.click(fail.x + 5, fail.y + 5)
  await app.run('answer 20 @bo')
  await expect(gm.getByRole('log')).toContainText('Bo passed a Dex save')

  await gm.getByRole('button', { name: 'Send a note…' }).click()
  await gm.getByLabel('For this player alone').fill('The ogre is <b>afraid</b>')
  await gm.keyboard.press('Enter')
  await expect.poll(() => ann.view.notes).toMatchObject([{ text: 'The ogre is <b>afraid</b>' }])
})
