// The phones' server. This folder is loaded when phones are first turned on, and spends nothing while they are off.
import { PHONES_OFF, type devicesRequests, type Network, type PhonesStatus } from '../../shared/requests/devices'
import type { Invitation } from '../../shared/views/invitation'
import type { PlayerUpdate } from '../../shared/views/player'
import { inFight } from '../core/creatures/roster'
import type { Handlers } from '../service/caller'
import { Phones } from '../service/phones'
import type { Service } from '../service/service'
import { Choices } from './choices'
import { Devices } from './devices'
import { invitationTo, urlOf } from './invitation'
import { Listener } from './listener'
import { findNetworks } from './networks'
import { readPages } from './pages'
import { Room } from './room'
import type { Screens } from './screens'
import { newCode } from './secrets'
import { listen } from './server'
import { isSameEvening, type PhoneSettings } from './settings'

const CHECK_MS = 3000
const NOTE_ON_MS = 10 * 60_000

export interface LanOptions {
  service: Service
  screens: Screens
  settings: PhoneSettings
  /** The folder of the built pages. */
  pages: string
  /** For tests, which listen on loopback alone: its addresses, and a name that a browser maps to them. */
  loopback?: { host?: string; networks: () => Network[] }
}

const isFighting = (service: Service) => service.hasTable && inFight(service.table.world)

export class Lan {
  private readonly devices: Devices
  private readonly choices: Choices
  private readonly room: Room
  private readonly listener: Listener
  private checks: ReturnType<typeof setInterval> | undefined
  private refreshing: ReturnType<typeof setImmediate> | undefined
  private fighting: boolean
  private invitation: Invitation | null = null
  private onTv = false
  private allIn = false
  private told = ''

  constructor(private readonly options: LanOptions) {
    const { service, screens, settings, loopback } = options
    this.devices = new Devices(service.data)
    this.choices = new Choices(service, screens)
    const phones = new Phones(service)
    const { devices, choices, changed } = this
    const [code, origin] = [() => settings.value.code, () => this.listener.origin]
    this.room = new Room({ service, screens, devices, choices, phones, changed, code, origin })
    this.listener = new Listener(settings, loopback?.networks ?? findNetworks, async (address, port) =>
      listen({
        address,
        port,
        host: loopback?.host,
        pages: await readPages(options.pages),
        pictureFor: (pass, name) => (this.room.mayFetch(pass, name) ? service.data.images.path(name) : undefined),
        linked: (link) => this.room.welcome(link),
        logError: service.desktop.logError,
      }),
    )
    this.fighting = isFighting(service)
    service.onChange((switched) => this.followFight(switched))
  }

  readonly handlers: Handlers<typeof devicesRequests> = {
    'phones.status': () => this.status,
    'phones.turn': ({ on }) => (on ? this.turnOn() : this.turnOff()),
    'phones.network': ({ name }) => this.set({ network: name }),
    'phones.newPort': () => this.set({ port: 0 }),
    'phones.onTv': ({ on }) => {
      this.onTv = on
      this.announce()
    },
    'phones.decide': ({ claim, accept }) => this.room.decide(claim, accept),
    // Whoever is put out has seen the code.
    'phones.putOut': async ({ device }) =>
      void (await Promise.all([this.room.putOut(device), this.set({ code: newCode() })])),
  }

  /** After a restart: with the same code, and without covering the TV. */
  resume(): Promise<void> {
    this.checks = setInterval(() => void this.check().catch(this.logError), CHECK_MS)
    this.options.screens.watch((update) => this.followScreens(update))
    this.changed()
    return this.set({ onAt: Date.now() })
  }

  /** For a quit, after which phones are still on. */
  async close(): Promise<void> {
    this.stopWatching()
    await this.listener.server?.close()
  }

  private get isOn(): boolean {
    return this.checks !== undefined
  }

  get status(): PhonesStatus {
    if (!this.isOn) return PHONES_OFF
    const { invitation, onTv, room } = this
    const { networks, server, trouble, unreached } = this.listener
    return {
      on: true,
      url: invitation && urlOf(invitation),
      invitation,
      onTv,
      networks,
      network: networks.find(({ address }) => address === server?.address)?.name ?? null,
      trouble,
      moved: room.hasStranded,
      unreached,
      claims: room.claims,
      devices: room.rows,
    }
  }

  private readonly logError = (error: unknown) => this.options.service.desktop.logError('Serving phones', error)

  /** Phones are served in the next turn of the event loop, by when the GM's window has its answer. */
  private readonly changed = (): void => {
    if (!this.isOn) return
    this.refreshing ??= setImmediate(() => {
      this.refreshing = undefined
      try {
        this.refresh()
      } catch (error) {
        this.logError(error)
      }
    })
  }

  private async turnOn(): Promise<void> {
    if (this.isOn) return
    const { settings, loopback } = this.options
    const stillThere = (loopback?.networks ?? findNetworks)().some(({ name }) => name === settings.value.network)
    settings.update({ code: newCode(), ...(!stillThere && { network: null }) })
    this.onTv = true
    this.choices.renew()
    await this.resume()
  }

  private turnOff(): Promise<void> {
    this.stopWatching()
    return this.set({ onAt: null })
  }

  private stopWatching(): void {
    clearInterval(this.checks)
    clearImmediate(this.refreshing)
    this.checks = this.refreshing = undefined
    this.options.screens.watch(undefined)
  }

  private async set(change: Partial<PhoneSettings['value']>): Promise<void> {
    await Promise.all([this.options.settings.save(change), this.listener.follow()])
    this.announce()
  }

  private async check(): Promise<void> {
    const { settings } = this.options
    if (!isSameEvening(settings)) return this.turnOff()
    if (Date.now() - settings.value.onAt! > NOTE_ON_MS) settings.update({ onAt: Date.now() })
    await this.listener.follow()
    this.announce()
  }

  private followFight(switched: boolean): void {
    const fighting = isFighting(this.options.service)
    if (fighting && !this.fighting && !switched) this.onTv = false
    this.fighting = fighting
  }

  private followScreens(update: PlayerUpdate | undefined): void {
    if (update) this.room.show(update)
    this.changed()
  }

  private refresh(): void {
    this.room.refresh()
    const characters = this.choices.list().filter(({ absent }) => !absent)
    const allIn = characters.length > 0 && characters.every(({ seat }) => this.room.isPlayed(seat))
    if (allIn && !this.allIn) this.onTv = false
    this.allIn = allIn
    this.announce()
  }

  /** Tells the GM's window and the TV whatever is news to them. */
  private announce(): void {
    const { service, screens, settings, loopback } = this.options
    const { server } = this.listener
    const { code } = settings.value
    const address = server && `${loopback?.host ?? server.address}:${server.port}`
    if (this.invitation?.address !== address || this.invitation?.code !== code)
      this.invitation = address ? invitationTo(address, code) : null

    const { status } = this
    const json = JSON.stringify(status)
    if (json === this.told) return
    this.told = json
    service.send('phones.status', status)
    screens.invite(status.onTv ? status.invitation : null)
  }
}
