// A player with a phone, who keeps count of what the app has acknowledged.
import { equal, ok } from 'node:assert'
import { randomInt, randomUUID } from 'node:crypto'
import type { Leadscreen } from '../../e2e/launch'
import { everyone, isCharacter, isHidden, isPresent } from '../../electron/core/creatures/roster'
import type { World } from '../../electron/core/engine/game'
import type { Creature } from '../../electron/core/engine/state'
import { holderOf, seatFor, type Seat } from '../../electron/service/phones/seats'
import type { Command } from '../../shared/commands'
import type { FromDevice } from '../../shared/phone/wire'
import type { PhoneInputOf, PhoneRequestName } from '../../shared/requests/phone'
import { Line } from './line'

type Ask = Extract<FromDevice, { type: 'ask' }>
type Work = () => Promise<unknown>

export interface GmSide {
  app: Leadscreen
  open(): Promise<{ campaign: string; world: World }>
  run(command: Command): Promise<unknown>
}

/** An answer or a request, with words of its own by which it is found in the log. */
interface Deed {
  mark: string
  session: number
  ask: Ask
  /** Undefined while no reply has come. */
  taken?: boolean
}

const canPlay = (creature: Creature) => isCharacter(creature) && isPresent(creature) && !isHidden(creature)

export class Phone {
  private line!: Line
  private token: string | undefined
  private seat: Seat | undefined
  private deeds: Deed[] = []
  private marks = 0

  constructor(private readonly gm: GmSide) {}

  /** The first time by the join code, and after that by the token alone. */
  async connect(): Promise<void> {
    const { app } = this.gm
    if (!this.token) await app.ask('phones.turn', { on: true })
    const { url } = await app.ask('phones.status', {})
    ok(url, 'Phones are not on.')
    const { port, hash } = new URL(url)
    this.line = await Line.open(port, this.token ? { token: this.token } : { code: hash.slice(1) })
    const { campaign, world } = await this.gm.open()
    const hasSeat = this.seat && holderOf(this.seat, campaign, world)
    equal(this.line.standing?.type, hasSeat ? 'seated' : 'choose', 'The phone did not come back to its place.')
    if (!this.token) await this.sit()
  }

  /** What was acknowledged is in the log once, and what was refused is not there. Sending it again changes nothing. */
  async check(): Promise<void> {
    const last = this.deeds.at(-1)
    if (last) ok(!(await this.send(last.ask)), `${last.mark} was taken again after a restart.`)
    for (const [{ mark, taken }, times] of await this.timesInLog())
      ok(
        taken === undefined ? times <= 1 : times === Number(taken),
        `${mark} is there ${times} times. Taken: ${taken}.`,
      )
  }

  /** After an undo or a restore, by which the GM may have taken some back. */
  async forgetUndone(): Promise<void> {
    for (const [deed, times] of await this.timesInLog()) if (times === 0 && deed.taken) deed.taken = undefined
  }

  /** Answers a roll that the random commands have brought, if there is one. */
  async answerDue(): Promise<void> {
    await this.line.catchUp()
    const [roll] = this.line.parts.rolls
    if (roll) await this.send(this.asking(roll.held === undefined ? 'roll.roll' : 'roll.keep', { ticket: roll.ticket }))
  }

  /** The GM calls for a check. Gives the sending of its answer, unless nobody can be asked. */
  async prepareAnswer(): Promise<Work | undefined> {
    const seated = await this.sit()
    if (!seated) return undefined
    const before = this.line.parts.rolls.map(({ ticket }) => ticket)
    const why = this.newMark()
    await this.gm.run({ type: 'roll.call', creatures: [seated.character], roll: 'check', ability: 'int', why })
    await this.line.catchUp()
    const ticket = this.line.parts.rolls.find((roll) => !before.includes(roll.ticket))?.ticket
    if (!ticket) return undefined
    return this.doing(why, seated.session, this.asking('roll.type', { ticket, total: randomInt(1, 21) }))
  }

  async prepareRequest(): Promise<Work | undefined> {
    const seated = await this.sit()
    const spell = this.newMark()
    return seated && this.doing(spell, seated.session, this.asking('ask.spell', { spell, targets: [] }))
  }

  /** Keeps its character while that can play, and otherwise asks the GM for another. */
  private async sit(): Promise<{ character: string; session: number } | undefined> {
    const { line, gm } = this
    const { campaign, world } = await gm.open()
    const { session } = world.state
    await line.catchUp()
    const own = this.seat && holderOf(this.seat, campaign, world)
    if (own && canPlay(own)) return { character: own.id, session }

    const next = everyone(world).find(canPlay)
    if (!next) return undefined
    if (line.standing?.type === 'seated') await line.exchange({ type: 'leave' }, ({ type }) => type === 'choose')
    ok(line.standing?.type === 'choose')
    const choice = line.standing.choices.find(({ name }) => name === next.publicName)!.id
    await line.exchange({ type: 'claim', choice }, ({ type }) => type === 'waiting')
    const [claim] = (await gm.app.ask('phones.status', {})).claims
    const [seated] = await Promise.all([
      line.next(({ type }) => type === 'seated'),
      gm.app.ask('phones.decide', { claim: claim!.id, accept: true }),
    ])
    if (seated.type === 'seated') this.token ??= seated.token
    this.seat = seatFor(campaign, next)
    await line.catchUp()
    return { character: next.id, session }
  }

  private newMark(): string {
    return `Deed ${++this.marks} of the phone`
  }

  private asking<Name extends PhoneRequestName>(name: Name, input: PhoneInputOf<Name>): Ask {
    const { standing } = this.line
    ok(standing?.type === 'seated', 'The phone has lost its seat.')
    return { type: 'ask', id: randomUUID(), sitting: standing.sitting, name, input }
  }

  private doing(mark: string, session: number, ask: Ask): Work {
    return async () => {
      const deed: Deed = { mark, session, ask }
      this.deeds.push(deed)
      deed.taken = await this.send(ask)
    }
  }

  /** Whether it was taken. */
  private async send(ask: Ask): Promise<boolean> {
    const reply = await this.line.exchange(ask, (message) => message.type === 'answer' && message.id === ask.id)
    return reply.type === 'answer' && reply.result.ok
  }

  private async timesInLog(): Promise<[Deed, number][]> {
    const byPhone: string[] = []
    for (const session of new Set(this.deeds.map((deed) => deed.session))) {
      const lines = await this.gm.app.ask('log.session', { session, count: 10_000, dice: false })
      byPhone.push(...lines.filter(({ actor }) => actor).map(({ text }) => text))
    }
    return this.deeds.map((deed) => [deed, byPhone.filter((text) => text.includes(deed.mark)).length])
  }
}
