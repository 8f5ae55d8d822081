// Each character has a maximum of hit points that no other has. That is how the test tells them apart: ids and names repeat.
import { setImmediate as breathe } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { seededDice } from '../table/dice'
import { openLan, until } from './testing'

const SEEDS = Array.from({ length: Number(process.env.LEADSCREEN_SEEDS ?? 4) }, (_, index) => index + 1)
const NAMES = ['Ann', 'Bo', 'Cy', 'Di']

test.each(SEEDS)('a device sees and acts for only those whom the GM accepted it as (seed %i)', async (seed) => {
  const die = seededDice(seed)
  const pick = (items) => items[die(Math.max(1, items.length)) - 1]
  let t = await openLan()
  const campaigns = [t.service.campaignId]
  const phones: any[] = []
  let hp = 100
  let asked = 0

  const characters = () => Object.values(t.state.creatures)
  const tryTo = (work: Promise<unknown>) => work.catch(() => {})
  const create = () => tryTo(t.run(`pc ${pick(NAMES)} hp ${++hp}`))
  const isOpen = ({ socket }) => socket.readyState === socket.OPEN

  async function join(character = pick(characters())) {
    if (!character || t.screens.pause.hold) return
    const known = die(3) === 1 ? pick(phones.filter(({ out }) => !out)) : undefined
    if (known) {
      known.line.send({ type: 'leave' })
      await ask(known)
    }
    const line = await t.hello(known && { token: known.token })
    const before = t.lan.status.devices.map(({ id }) => id)
    const { token } = await t.join(character.name, line)
    const id = t.lan.status.devices.find((device) => !before.includes(device.id))?.id
    const phone = known ?? { id, token, mayBe: [], lines: [] }
    if (!known) phones.push(phone)
    phone.mayBe.push(character.stats.hp)
    phone.lines.push((phone.line = line))
  }

  /** Under any sitting that it has had, as a phone that wakes might. */
  async function ask({ line, lines, mayBe }) {
    if (!isOpen(line)) return
    const sittings = lines.flatMap(({ heard }) => heard.flatMap(({ sitting }) => sitting ?? []))
    const [id, before] = [`request-${++asked}`, t.state]
    const sitting = die(4) === 1 ? pick(sittings) : sittings.at(-1)
    line.send({ type: 'ask', id, sitting, name: 'ask.heal', input: { targets: [], amount: 1 } })
    await until(() => !isOpen(line) || line.heard.some((message) => message.id === id))
    if (t.state === before) return
    expect(mayBe).toContain(t.state.creatures[t.state.actor!].stats.hp)
  }

  const moves = [
    join,
    create,
    () => ask(pick(phones)),
    () => tryTo(t.ask('play.undo')),
    () => tryTo(t.ask('play.redo')),
    () => tryTo(t.run(`rename ${pick(NAMES)} @${pick(NAMES)}`)),
    () => tryTo(t.run(`remove @${pick(NAMES)}`)),
    async function replaceNewcomer() {
      const { nextId } = t.state
      await create()
      if (t.state.nextId === nextId) return
      await join(characters().at(-1))
      while (t.state.nextId > nextId) await t.ask('play.undo')
      await create()
    },
    () => void ((t.screens.pause.hold = die(3) === 1), t.showAgain()),
    async function switchCampaign() {
      if (campaigns.length < 2) campaigns.push(await t.ask('campaigns.create', { name: 'Other' }))
      else await t.ask('campaigns.open', { campaign: pick(campaigns) })
    },
    async function backUpOrRestore() {
      const campaign = t.service.campaignId
      const backup = pick(await t.ask('backups.list', { campaign }))?.id
      await (backup && die(2) === 1 ? t.ask('backups.restore', { campaign, backup }) : t.ask('backups.make'))
    },
    async function putOut() {
      const phone = pick(phones)
      if (!phone || phone.out) return
      await t.gm['phones.putOut']({ device: phone.id })
      await Promise.all(phone.lines.map((line) => line.closed()))
      check()
      Object.assign(phone, { out: true, mayBe: [], lines: [(phone.line = await t.hello({ token: phone.token }))] })
      await phone.line.next('locked')
    },
    async function restart() {
      await t.quit()
      t = await openLan(t.folder)
      const coming = phones.map(async (phone) => {
        phone.lines.push((phone.line = await t.hello({ token: phone.token })))
        await until(() => phone.line.heard.length > 0)
        if (phone.out) await phone.line.closed()
      })
      await Promise.all(coming)
    },
  ]

  function check() {
    for (const { lines, mayBe } of phones) {
      const seen = lines.flatMap(({ heard }) => heard.flatMap(({ update }) => update?.character?.maxHp ?? []))
      expect(mayBe).toEqual(expect.arrayContaining(seen))
    }
  }

  await join()
  await until(() => phones[0].line.heard.some(({ type }) => type === 'view'))
  await ask(phones[0])
  expect(t.state.actor).toBeDefined()
  for (let move = 0; move < 50; move++) {
    await pick(moves)()
    await breathe()
    check()
  }
  for (const phone of phones) await ask(phone)
  check()
})
