import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { THE_TV } from '../../shared/phone/wire'
import { openService } from '../service/testing'
import { LIMITS } from './limits'
import { openLan, until } from './testing'

const names = ({ choices }) => choices.map(({ name }) => name)

test('without the code or a token a visitor learns nothing, and guessing is cut short', async () => {
  const t = await openLan()
  const ann = await t.join('Ann')
  const heardBy = async (secrets) => {
    const visitor = await t.hello(secrets)
    await visitor.closed()
    return visitor.heard
  }
  expect(await heardBy({})).toEqual([{ type: 'locked', why: 'code' }])
  expect(await heardBy({ token: 'wrong' })).toEqual([{ type: 'locked', why: 'out' }])
  for (let tries = 0; tries < LIMITS.wrongCodes.burst; tries++)
    expect(await heardBy({ code: '000000' })).toEqual([{ type: 'locked', why: 'code' }])
  expect(await heardBy({ code: t.settings.value.code })).toEqual([{ type: 'locked', why: 'wait' }])
  await (await t.hello({ token: ann.token })).next('seated')
})

test('the code gives public names, and nothing more until the GM accepts', async () => {
  const t = await openLan()
  await t.run('hide @bo', 'add goblin')
  const phone = await t.hello({ code: ` ${t.settings.value.code.toLowerCase()}` })
  const first = await t.claim('Ann', phone)
  const second = await t.claim('Ann')
  expect(names(phone.heard[0])).toEqual(['Ann'])
  expect(first.word).not.toBe(second.word)

  first.send({ type: 'ask', id: 'request-1', sitting: '', name: 'anything', input: {} })
  expect((await first.next('answer')).result.ok).toBe(false)
  await t.gm['phones.decide']({ claim: first.claim, accept: false })
  expect((await first.next('choose')).declined).toBe(true)
  await expect(t.gm['phones.decide']({ claim: first.claim, accept: true })).rejects.toThrow('no longer waiting')

  await t.gm['phones.decide']({ claim: second.claim, accept: true })
  expect((await second.next('view')).update.character).toMatchObject({ name: 'Ann', hp: 30 })
  expect(first.heard.filter(({ type }) => type === 'view' || type === 'seated')).toEqual([])
  await t.claim('Ann')
  expect(t.lan.status.claims).toMatchObject([{ name: 'Ann', taken: true }])
})

test('a claim ends when its character is hidden, or the campaign changes', async () => {
  const t = await openLan()
  const [ann, bo] = [await t.claim('Ann'), await t.claim('Bo')]
  await t.run('hide @ann')
  await ann.next('choose')
  await t.ask('campaigns.create', { name: 'Other' })
  await t.run('pc Cy hp 5', 'pc Di hp 5')
  await bo.next('choose')
  expect(t.lan.status.claims).toEqual([])
})

test('a token is 128 bits, is in no file, and lasts through a restart on the same port', async () => {
  const t = await openLan()
  const { token, sitting } = await t.join('Ann')
  const { url } = t.lan.status
  await t.quit()
  expect(Buffer.from(token, 'base64url')).toHaveLength(16)
  for (const file of readdirSync(t.folder, { recursive: true, withFileTypes: true }).filter((one) => one.isFile()))
    expect(readFileSync(join(file.parentPath, file.name), 'latin1')).not.toContain(token)

  const again = await openLan(t.folder)
  expect(again.lan.status.url).toBe(url)
  const phone = await again.hello({ token })
  expect((await phone.next('seated')).sitting).not.toBe(sitting)
  expect((await phone.next('view')).update.character.name).toBe('Ann')
})

test('putting out is at once, for every tab of that device alone, and changes the code', async () => {
  const t = await openLan()
  const { code } = t.settings.value
  const [phone, tablet] = [await t.join('Ann'), await t.join('Ann')]
  const tab = await t.hello({ token: phone.token })
  await tab.next('view')
  const puttingOut = t.gm['phones.putOut']({ device: t.lan.status.devices[0].id })
  await t.run('dmg 7 @ann')
  await puttingOut
  for (const out of [phone, tab]) {
    await out.closed()
    expect(out.heard.at(-1)).toEqual({ type: 'locked', why: 'out' })
    expect(JSON.stringify(out.heard)).not.toContain('"hp":23')
  }
  await until(() => tablet.heard.some(({ update }) => update?.character?.hp === 23))
  expect(await (await t.hello({ token: phone.token, code })).next('locked')).toMatchObject({ why: 'out' })
})

test('putting out sends away those who only know the old code, and one who waits once the GM says no', async () => {
  const t = await openLan()
  await t.join('Ann')
  const [choosing, welcome, unwelcome] = [await t.hello(), await t.claim('Bo'), await t.claim('Ann')]
  await t.gm['phones.putOut']({ device: t.lan.status.devices[0].id })
  expect((await choosing.next('locked')).why).toBe('code')
  await t.gm['phones.decide']({ claim: welcome.claim, accept: true })
  await t.gm['phones.decide']({ claim: unwelcome.claim, accept: false })
  await welcome.next('seated')
  await unwelcome.next('locked')
})

test.each(['hold', 'blackout'])('during a %s the choice of characters stays as it was', async (pause) => {
  const t = await openLan()
  await (await t.hello()).next('choose')
  t.screens.pause[pause] = true
  await t.run('pc Surprise hp 5', 'rename Traitor @bo')
  const visitor = await t.hello()
  expect(names(await visitor.next('choose'))).toEqual(['Ann', 'Bo'])
  t.screens.pause[pause] = false
  t.showAgain()
  expect(names(await visitor.next('choose'))).toContain('Surprise')
})

test('phones that are turned on during a hold offer the party, but not another campaign’s', async () => {
  const t = await openLan()
  await t.gm['phones.turn']({ on: false })
  t.screens.pause.hold = true
  await t.run('pc Cy hp 5')
  await t.gm['phones.turn']({ on: true })
  const visitor = await t.hello()
  expect(names(await visitor.next('choose'))).toEqual(['Ann', 'Bo', 'Cy'])
  await t.ask('campaigns.create', { name: 'Other' })
  await t.run('pc Di hp 5')
  expect(await (await t.hello()).next('choose')).toMatchObject({ choices: [], paused: true })
})

test('the GM is told that a character has a phone, though it is asleep', async () => {
  const t = await openLan()
  ;(await t.join('Ann')).socket.terminate()
  await until(() => !t.lan.status.devices[0].connected)
  await t.claim('Ann')
  expect(t.lan.status.claims).toMatchObject([{ taken: true }])
})

test('a seat lasts through a rename while the server is not loaded, and through a restored backup', async () => {
  const t = await openLan()
  const campaign = t.service.campaignId
  const { token } = await t.join('Ann')
  await t.ask('backups.make')
  await t.quit()
  const without = await openService(t.folder)
  await without.run('rename Annika @ann')
  await without.service.close().then(without.service.data.close)

  const again = await openLan(t.folder)
  const phone = await again.hello({ token })
  expect((await phone.next('view')).update.character.name).toBe('Annika')
  const [{ id: backup }] = await again.ask('backups.list', { campaign })
  await again.ask('backups.restore', { campaign, backup })
  await until(() => phone.heard.some(({ update }) => update?.character?.name === 'Ann'))
})

test('a seat follows a rename and hiding, and is not given to the next creature with its id and name', async () => {
  const t = await openLan()
  await t.run('pc Cy hp 9')
  const { id } = t.creature('Cy')!
  const phone = await t.join('Cy')
  await t.run('rename Cyrus @cy', 'hide @cyrus')
  expect(t.lan.status.devices[0].name).toBe('Cyrus')
  await t.run('undo', 'undo', 'undo', 'pc Cy hp 77')
  expect(t.creature('Cy')!.id).toBe(id)
  await phone.next('choose')
  expect(t.lan.status.devices[0].name).toBeNull()
  expect(phone.heard.filter(({ update }) => update?.character?.hp === 77)).toEqual([])
})

test('a seat comes back with its character, and with its campaign', async () => {
  const t = await openLan()
  const first = t.service.campaignId
  const phone = await t.join('Ann')
  await t.run('remove @ann')
  await t.run('undo')
  await until(() => t.lan.status.devices[0].name === 'Ann')

  await t.ask('campaigns.create', { name: 'Same names' })
  await t.run('pc Ann hp 1', 'pc Bo hp 2')
  await until(() => phone.heard.at(-1).choices?.length === 2)
  const other = await t.join('Bo', await t.hello({ token: phone.token }))
  expect(other.heard.find(({ type }) => type === 'seated').token).toBeUndefined()
  await t.ask('campaigns.open', { campaign: first })
  await other.next('seated')
  expect((await other.next('view')).update.character).toMatchObject({ name: 'Ann', hp: 30 })
})

test('changing character needs the GM again, and a request from the old seat is refused', async () => {
  const t = await openLan()
  const asAnn = await t.join('Ann')
  asAnn.send({ type: 'leave' })
  const asBo = await t.join('Bo', asAnn)
  asBo.send({ type: 'ask', id: 'request-1', sitting: asAnn.sitting, name: 'unknown', input: {} })
  expect((await asBo.next('answer')).result.error).toContain('connection was cut')
  expect(t.lan.status.devices).toMatchObject([{ name: 'Bo', connected: true }])
})

test('neither a phone nor the TV reaches the GM’s requests', async () => {
  const t = await openLan()
  const [phone, tv] = [await t.join('Ann'), await t.join(THE_TV)]
  expect((await tv.next('screen')).update).toEqual({ boards: ['whole'] })
  for (const device of [phone, tv]) {
    const input = { line: 'dmg 5 @ann', selection: [] }
    device.send({ type: 'ask', id: 'request-1', sitting: device.sitting, name: 'line.run', input })
    expect((await device.next('answer')).result.error).toContain('does not know that request')
  }
  expect(t.creature('Ann')!.hp).toBe(30)
  expect(tv.heard.filter(({ type }) => type === 'view')).toEqual([])
})

test('the code leaves the TV when everyone who is here has a phone', async () => {
  const t = await openLan()
  await t.run('pc Cy hp 5', 'absent @cy')
  await t.join('Ann')
  expect(t.lan.status.onTv).toBe(true)
  await t.join('Bo')
  expect(t.lan.status.onTv).toBe(false)
})
