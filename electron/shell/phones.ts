// The switch for phones. Until it is on, their server is not even loaded.
import { join } from 'node:path'
import { PHONES_OFF, type devicesRequests } from '../../shared/requests/devices'
import type { Lan } from '../lan'
import type { Screens } from '../lan/screens'
import { isSameEvening, phoneSettings } from '../lan/settings'
import type { Handlers } from '../service/caller'
import type { Service } from '../service/service'
import { OUT } from './paths'
import type { Shell } from './shell'

/** Set by tests, to a host name. The server then listens on loopback alone, at any free port, and answers to that name. */
const host = process.env.LEADSCREEN_PHONES_AT
const loopback = host ? { host, networks: () => [{ name: 'Loopback', address: '127.0.0.1', likely: true }] } : undefined

export function phonesHandlers(shell: Shell, service: Service, screens: Screens): Handlers<typeof devicesRequests> {
  const settings = phoneSettings(shell.data, loopback && 0)
  let loading: Promise<Lan> | undefined

  async function load(): Promise<Lan> {
    const { Lan } = await import('../lan')
    const lan = new Lan({ service, screens, settings, pages: join(OUT, 'lan'), loopback })
    shell.beforeQuit(() => lan.close())
    if (isSameEvening(settings)) await lan.resume()
    else settings.update({ onAt: null })
    return lan
  }

  const handlers = async () => (await (loading ??= load())).handlers
  if (isSameEvening(settings)) handlers().catch((error) => shell.logError('Turning phones on', error))

  return {
    'phones.status': async (input) => (loading ? (await handlers())['phones.status'](input) : PHONES_OFF),
    'phones.turn': async (input) => (await handlers())['phones.turn'](input),
    'phones.network': async (input) => (await handlers())['phones.network'](input),
    'phones.newPort': async (input) => (await handlers())['phones.newPort'](input),
    'phones.onTv': async (input) => (await handlers())['phones.onTv'](input),
    'phones.decide': async (input) => (await handlers())['phones.decide'](input),
    'phones.putOut': async (input) => (await handlers())['phones.putOut'](input),
  }
}
