// Who is at the door and who has a seat. Where a guest stands is worked out afresh from the devices and the campaign.
import { setImmediate as breathe } from 'node:timers/promises'
import type { Id } from '../../shared/basics'
import { THE_TV, type FromDevice, type LockReason } from '../../shared/phone/wire'
import { refuse } from '../../shared/refusal'
import type { Claim, DeviceRow } from '../../shared/requests/devices'
import type { PlayerUpdate } from '../../shared/views/player'
import type { Phones } from '../service/phones'
import type { Service } from '../service/service'
import { characterOf, openIn, type Device, type Devices } from './devices'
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
  code(): string
  /** Asks for `refresh` to be called soon. */
  changed(): void
}

type Character = ReturnType<Phones['characters']>[number]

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

  private get open() {
    return openIn(this.parts.service)
  }

  private get tvs(): Guest[] {
    return [...this.guests].filter(({ place }) => place && !place.feed)
  }

  get claims(): Claim[] {
    const creatures = this.open?.world.state.creatures
    return [...this.guests].flatMap(({ claim }) => {
      if (!claim) return []
      const { id, word, character } = claim
      const name = character ? creatures?.[character]?.name : TV_NAME
      return name ? { id, word, name, tv: !character, taken: !!character && this.isPlayed(character) } : []
    })
  }

  get rows(): DeviceRow[] {
    return this.parts.devices.all.map((device) => ({
      id: device.id,
      name: device.tv ? TV_NAME : (characterOf(device, this.open)?.name ?? null),
      tv: device.tv,
      word: device.word,
      connected: this.guestsOf(device.id).length > 0,
      seenAt: device.seenAt,
    }))
  }

  /** A connected phone has that character. */
  isPlayed(character: Id): boolean {
    const devices = [...this.guests].flatMap(({ device }) => this.parts.devices.get(device) ?? [])
    return devices.some((device) => !device.tv && characterOf(device, this.open)?.id === character)
  }

  welcome(link: Link): void {
    const guest = new Guest(link)
    link.listener = { heard: (message) => this.hear(guest, message), closed: () => this.lose(guest) }
  }

  /** Brings every guest up to date. */
  refresh(): void {
    const { phones, screens } = this.parts
    phones.refresh(screens.pause)
    const characters = phones.characters()
    for (const guest of this.guests) {
      const device = this.parts.devices.get(guest.device)
      const sitting = device && this.sittingOf(device)
      if (guest.place?.sitting !== sitting) guest.rise()
      if (!sitting) this.offer(guest, characters)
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
    const place = [...this.guests].find((guest) => guest.place?.pass === pass)?.place
    if (!place) return false
    return place.feed ? this.parts.phones.shows(image) : this.parts.screens.shows(image)
  }

  campaignSwitched(): void {
    for (const guest of this.guests) guest.forgetChoices()
  }

  async decide(claimId: string, accept: boolean): Promise<void> {
    const { devices, changed } = this.parts
    const guest = [...this.guests].find(({ claim }) => claim?.id === claimId)
    if (!guest?.claim) refuse('That device is no longer waiting.')
    const { word, character } = guest.claim
    guest.claim = undefined
    guest.declined = !accept
    changed()
    if (!accept) return
    const { open } = this
    const creature = character
      ? (open?.world.state.creatures[character] ?? refuse('That character is gone.'))
      : undefined
    if (!guest.device || !devices.get(guest.device)) ({ id: guest.device, token: guest.token } = devices.add(word))
    await Promise.all([
      devices.seat(guest.device, open?.id, creature),
      devices.change(guest.device, { word, tv: !creature }),
    ])
  }

  putOut(device: string): Promise<void> {
    const removed = this.parts.devices.remove(device)
    this.sittings.delete(device)
    for (const guest of this.guestsOf(device)) {
      guest.link.end({ type: 'locked', why: 'out' })
      this.lose(guest)
    }
    this.parts.changed()
    return removed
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

  private noteSeen({ device }: Guest): void {
    if (device) this.parts.devices.noteSeen(device)
    this.parts.changed()
  }

  private claim(guest: Guest, choice: string): void {
    if (guest.place || guest.claim) return
    const character = this.parts.phones.characters().find(({ id }) => guest.choiceId(id) === choice)
    if (!character && choice !== THE_TV) return
    const word = newWord(this.claims.map((claim) => claim.word))
    const mayClaim = word !== undefined && this.claimsFrom(guest.link.address).spend()
    if (!mayClaim) return guest.link.end({ type: 'locked', why: 'wait' })
    guest.claim = { id: newSecret(), word, character: character?.id }
    guest.declined = false
    this.parts.changed()
  }

  private leave(guest: Guest): void {
    guest.claim = undefined
    if (guest.device && guest.place) void this.parts.devices.seat(guest.device, this.open?.id)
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

  private seatOf(device: Device) {
    const { open } = this
    const character = device.tv ? undefined : characterOf(device, open)
    return open && character && { campaign: open.id, character: character.id }
  }

  private sittingOf(device: Device): Sitting | undefined {
    const { service, phones } = this.parts
    const seat = this.seatOf(device)
    if (!seat && !device.tv) return void this.sittings.delete(device.id)
    const key = JSON.stringify(seat ?? THE_TV)
    if (this.sittings.get(device.id)?.seat !== key) {
      const dispatch = (name: string, input: unknown) =>
        seat
          ? service.dispatch(phones.callerFor(seat), name, input)
          : service.dispatch({ requests: {}, handlers: {} }, name, input)
      this.sittings.set(device.id, { seat: key, sitting: new Sitting(dispatch) })
    }
    return this.sittings.get(device.id)!.sitting
  }

  private offer(guest: Guest, characters: Character[]): void {
    const { claim } = guest
    const name = claim?.character ? characters.find(({ id }) => id === claim.character)?.name : TV_NAME
    if (claim && name) return guest.tell({ type: 'waiting', name, word: claim.word })
    guest.claim = undefined
    const choices = characters.map(({ id, name }) => ({ id: guest.choiceId(id), name, taken: this.isPlayed(id) }))
    guest.tell({ type: 'choose', choices, ...(guest.declined && { declined: true }) })
  }

  private seat(guest: Guest, device: Device, sitting: Sitting): void {
    const { phones, screens } = this.parts
    const { link, token } = guest
    const seat = this.seatOf(device)
    const screen = seat ? undefined : screens.whole()
    const pass = newSecret()
    guest.tell({ type: 'seated', as: seat ? 'player' : 'tv', token, pass, sitting: sitting.id })
    if (screen) link.sendJson(screenMessage(screen))
    guest.token = guest.claim = undefined
    guest.place = {
      sitting,
      pass,
      tiles: new TileSender(link, () => screens.tiles),
      feed: seat && phones.feedFor(seat),
    }
  }
}
