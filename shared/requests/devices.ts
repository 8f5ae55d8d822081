// The GM's side of phones: the switch, and who may come in.
import { z } from 'zod'
import type { Invitation } from '../views/invitation'
import { request } from './request'

export interface Network {
  /** The system's name for the adapter. */
  name: string
  address: string
  /** It looks like a room's own network, and not a VPN's or a virtual machine's. */
  likely: boolean
}

/** A device that asks to play a character, or to be the TV. */
export interface Claim {
  id: string
  name: string
  tv: boolean
  word: string
  /** Another device has that seat. */
  taken: boolean
}

export interface DeviceRow {
  id: string
  /** Its character in the open campaign, or "The TV". Null if it has neither. */
  name: string | null
  tv: boolean
  word: string
  connected: boolean
  /** It joined at another address or port, and works only if the server is there again. */
  elsewhere: boolean
  seenAt: number
}

export interface PhonesStatus {
  on: boolean
  /** With the join code. Null while nothing listens, as is the invitation. */
  url: string | null
  invitation: Invitation | null
  onTv: boolean
  networks: Network[]
  /** The name of the one in use. */
  network: string | null
  /** Why nothing listens. Another port may help if `port` is set. */
  trouble: { text: string; port: boolean } | null
  /** Some character has phones, but none that joined at this address. */
  moved: boolean
  /** It has listened for a while, and nothing has reached it. */
  unreached: boolean
  claims: Claim[]
  devices: DeviceRow[]
}

export const PHONES_OFF: PhonesStatus = {
  on: false,
  url: null,
  invitation: null,
  onTv: false,
  networks: [],
  network: null,
  trouble: null,
  moved: false,
  unreached: false,
  claims: [],
  devices: [],
}

const name = z.string().max(300)

export const devicesRequests = {
  'phones.status': request(z.object({})).gives<PhonesStatus>(),
  'phones.turn': request(z.object({ on: z.boolean() })).gives(),
  'phones.network': request(z.object({ name })).gives(),
  'phones.newPort': request(z.object({})).gives(),
  'phones.onTv': request(z.object({ on: z.boolean() })).gives(),
  'phones.decide': request(z.object({ claim: name, accept: z.boolean() })).gives(),
  'phones.putOut': request(z.object({ device: name })).gives(),
}

export type DevicesNews = { 'phones.status': PhonesStatus }
