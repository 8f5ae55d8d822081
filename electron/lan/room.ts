// Who is at the door and who has a seat. Where a guest stands is worked out afresh from the devices and the campaign.
import { setImmediate as breathe } from 'node:timers/promises'
import { THE_TV, type FromDevice, type LockReason } from '../../shared/phone/wire'
import { refuse } from '../../shared/refusal'
import type { Claim, DeviceRow } from '../../shared/requests/devices'
import type { PlayerUpdate } from '../../shared/views/player'
import type { Phones } from '../service/phones'
import { keyOf, type Seat } from '../service/phones/seats'
import type { Service } from '../service/service'
import type { Choice, Choices } from './choices'
import { characterAt, seatOf, type Device, type Devices } from './devices'
import { Guest } from './guest'
import { LIMITS, perAddress } from './limits'
import type { Link } from './link'
import type { Screens } from './screens'
import { isCode, newSecret, newWord } from './secrets'
import { Sitting } from './sitting'
import { TileSender } from './tiles'

const TV_NAME = 'The TV'

export interface RoomParts {
  service: Service
  phones: Phones
  screens: Screens
  devices: Devices
  choices: Choices
  code(): string
  /** The address and port that the server listens at, or last did. */
  origin(): string
  /** Asks for `refresh` to be called soon. */
  changed(): void
}

/** Tiles go by their own sender. */
const screenMessage = (update: PlayerUpdate) =>
  JSON.stringify({ type: 'screen', update: { ...update, tiles: undefined, withdrawn: undefined } })

export class Room {
  private readonly guests = new Set<Guest>()
  /** By device. */
  private readonly sittings = new Map<string, { seat: string; sitting: Sitting }>()
  private readonly wrongCodes = perAddress(LIMITS.wrongCodes)
  private readonly claimsFrom = perAddress(LIMITS.claims)

  constructor(private readonly parts: RoomParts) {}

  private get campaign(): string | undefined {
    const { service } = this.parts
    return service.hasTable ? service.campaignId : undefined
  }

  private get tvs(): Guest[] {
    return [...this.guests].filter(({ place }) => place && !place.feed)
  }

  get claims(): Claim[] {
    return [...this.guests].flatMap(({ claim }) => {
      if (!claim) return []
      const { id, word, seat } = claim
      const name = seat ? this.nameAt(seat) : TV_NAME
      return name ? { id, word, name, tv: !seat, taken: !!seat && this.isTaken(seat) } : []
    })
  }

  get rows(): DeviceRow[] {
    return this.parts.devices.all.map((device) => ({
      id: device.id,
      name: device.tv ? TV_NAME : this.nameAt(seatOf(device, this.parts.service)),
      tv: device.tv,
      word: device.word,
      connected: this.guestsOf(device.id).length > 0,
      elsewhere: this.isElsewhere(device),
      seenAt: device.seenAt,
    }))
  }

  /** Some character's phones all joined at another address, so its player must scan again. */
  get hasStranded(): boolean {
    const seats = this.parts.devices.all.flatMap((device) => seatOf(device, this.parts.service) ?? [])
    return seats.some((seat) => !this.isTaken(seat))
  }

  /** A connected phone has that character. */
  isPlayed(seat: Seat): boolean {
    return this.devicesAt(seat).some(({ id }) => this.guestsOf(id).length > 0)
  }

  welcome(link: Link): void {
    const guest = new Guest(link, this.parts.origin())
    link.listener = { heard: (message) => this.hear(guest, message), closed: () => this.lose(guest) }
  }

  /** Brings every guest up to date. */
  refresh(): void {
    const { phones, screens } = this.parts
    phones.refresh(screens.pause)
    const characters = this.parts.choices.list()
    for (const guest of this.guests) {
      const device = this.parts.devices.get(guest.device)
      const sitting = device && this.sittingOf(device)
      if (guest.place?.sitting !== sitting) guest.rise()
      // One that waits has the GM's eye on it already.
      if (!device && !guest.claim && guest.code !== this.parts.code()) this.lockOut(guest)
      else if (!sitting) this.offer(guest, characters)
      else if (!guest.place) this.seat(guest, device, sitting)
      const update = guest.place?.feed?.update()
      if (update) guest.link.send({ type: 'view', update })
    }
    for (const { place } of this.guests) place?.tiles.catchUp()
  }

  show(update: PlayerUpdate): void {
    const { tvs } = this
    const json = tvs.length > 0 ? screenMessage(update) : ''
    for (const { link } of tvs) link.sendJson(json)
  }

  mayFetch(pass: string, image: string): boolean {
    const place = [...this.guests].find((guest) => guest.place?.sitting.pass === pass)?.place
    if (!place) return false
    return place.feed ? this.parts.phones.shows(image) : this.parts.screens.shows(image)
  }

  async decide(claimId: string, accept: boolean): Promise<void> {
    const { devices, changed } = this.parts
    const guest = [...this.guests].find(({ claim }) => claim?.id === claimId)
    if (!guest?.claim) refuse('That device is no longer waiting.')
    const { word, seat } = guest.claim
    guest.claim = undefined
    guest.declined = !accept
    changed()
    if (!accept) return
    if (seat && !characterAt(seat, this.parts.service)) refuse('That character is gone.')
    if (!guest.device || !devices.get(guest.device)) ({ id: guest.device, token: guest.token } = devices.add(word))
    await Promise.all([
      devices.seat(guest.device, this.campaign, seat),
      devices.change(guest.device, { word, tv: !seat, origin: guest.origin }),
    ])
  }

  putOut(device: string): Promise<void> {
    const removed = this.parts.devices.remove(device)
    this.sittings.delete(device)
    for (const guest of this.guestsOf(device)) this.lockOut(guest)
    this.parts.changed()
    return removed
  }

  private lockOut(guest: Guest): void {
    guest.link.end({ type: 'locked', why: guest.device ? 'out' : 'code' })
    this.lose(guest)
  }

  private nameAt(seat: Seat | undefined): string | null {
    return (seat && characterAt(seat, this.parts.service)?.name) ?? null
  }

  private devicesAt(seat: Seat): Device[] {
    return this.parts.devices.all.filter(({ tv, seats }) => !tv && seats.map(keyOf).includes(keyOf(seat)))
  }

  private isElsewhere({ origin }: Device): boolean {
    return origin !== this.parts.origin()
  }

  /** Also by a phone that is asleep, as most are most of the time. */
  private isTaken(seat: Seat): boolean {
    return this.devicesAt(seat).some((device) => !this.isElsewhere(device))
  }

  private guestsOf(device: string): Guest[] {
    return [...this.guests].filter((guest) => guest.device === device)
  }

  private hear(guest: Guest, message: FromDevice): void {
    if (message.type === 'hello') this.greet(guest, message)
    if (message.type === 'claim') this.claim(guest, message.choice)
    if (message.type === 'leave') this.leave(guest)
    if (message.type === 'ask') void this.answer(guest, message)
  }

  private greet(guest: Guest, { token, code }: { token?: string; code?: string }): void {
    guest.device = token ? this.parts.devices.withToken(token)?.id : undefined
    const why = guest.device ? undefined : this.lockAgainst(guest.link.address, code)
    if (why) return guest.link.end({ type: 'locked', why: why === 'code' && token ? 'out' : why })
    if (!guest.device) guest.code = this.parts.code()
    this.guests.add(guest)
    this.noteSeen(guest)
  }

  private lockAgainst(address: string, code: string | undefined): LockReason | undefined {
    if (!code) return 'code'
    const tries = this.wrongCodes(address)
    if (!tries.has()) return 'wait'
    if (isCode(code, this.parts.code())) return undefined
    tries.spend()
    return 'code'
  }

  private lose(guest: Guest): void {
    guest.rise()
    if (this.guests.delete(guest)) this.noteSeen(guest)
  }

  private noteSeen({ device, origin }: Guest): void {
    if (device) this.parts.devices.noteSeen(device, origin)
    this.parts.changed()
  }

  private claim(guest: Guest, choice: string): void {
    if (guest.place || guest.claim) return
    const character = this.parts.choices.list().find(({ seat }) => guest.choiceId(seat) === choice)
    if (!character && choice !== THE_TV) return
    const word = newWord(this.claims.map((claim) => claim.word))
    const mayClaim = word !== undefined && this.claimsFrom(guest.link.address).spend()
    if (!mayClaim) return guest.link.end({ type: 'locked', why: 'wait' })
    guest.claim = { id: newSecret(), word, seat: character?.seat }
    guest.declined = false
    this.parts.changed()
  }

  private leave(guest: Guest): void {
    guest.claim = undefined
    if (guest.device && guest.place) void this.parts.devices.seat(guest.device, this.campaign)
    this.parts.changed()
  }

  private async answer({ link, device }: Guest, ask: Extract<FromDevice, { type: 'ask' }>): Promise<void> {
    const known = this.parts.devices.get(device)
    const sitting = known && this.sittingOf(known)
    const result = (await sitting?.answer(ask)) ?? { ok: false, error: 'Choose a character first.' }
    // What it changed is sent first, so that a page never has the answer and the view from before it.
    if (result.ok) this.parts.changed()
    await breathe()
    link.send({ type: 'answer', id: ask.id, result })
  }

  private sittingOf(device: Device): Sitting | undefined {
    const { service, phones } = this.parts
    const seat = seatOf(device, service)
    if (!seat && !device.tv) return void this.sittings.delete(device.id)
    const key = seat ? keyOf(seat) : THE_TV
    if (this.sittings.get(device.id)?.seat !== key) {
      const dispatch = (name: string, input: unknown) =>
        seat
          ? service.dispatch(phones.callerFor(seat), name, input)
          : service.dispatch({ requests: {}, handlers: {} }, name, input)
      this.sittings.set(device.id, { seat: key, sitting: new Sitting(dispatch) })
    }
    return this.sittings.get(device.id)!.sitting
  }

  private offer(guest: Guest, characters: Choice[]): void {
    const { claim } = guest
    const wanted = claim?.seat && keyOf(claim.seat)
    const name = wanted ? characters.find(({ seat }) => keyOf(seat) === wanted)?.name : TV_NAME
    if (claim && name) return guest.tell({ type: 'waiting', name, word: claim.word })
    if (claim) this.parts.changed()
    guest.claim = undefined
    const choices = characters.map(({ seat, name }) => ({ id: guest.choiceId(seat), name, taken: this.isTaken(seat) }))
    const { paused } = this.parts.choices
    guest.tell({ type: 'choose', choices, declined: guest.declined || undefined, paused: paused || undefined })
  }

  private seat(guest: Guest, device: Device, sitting: Sitting): void {
    const { phones, screens, service } = this.parts
    const { link, token } = guest
    const seat = seatOf(device, service)
    const screen = seat ? undefined : screens.whole()
    guest.tell({ type: 'seated', as: seat ? 'player' : 'tv', token, pass: sitting.pass, sitting: sitting.id })
    if (screen) link.sendJson(screenMessage(screen))
    guest.token = guest.claim = undefined
    guest.place = {
      sitting,
      tiles: new TileSender(link, () => screens.tiles),
      feed: seat && phones.feedFor(seat),
    }
  }
}
