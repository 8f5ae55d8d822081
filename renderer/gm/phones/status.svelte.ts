import { PHONES_OFF } from '../../../shared/requests/devices'
import { ask, listen } from '../kit'

class Phones {
  status = $state.raw(PHONES_OFF)
  /** Another screen is showing what the players' window would. */
  readonly hasTv = $derived(this.status.devices.some(({ tv, connected }) => tv && connected))
}
export const phones = new Phones()

listen('phones.status', (status) => (phones.status = status))
void ask('phones.status', {}).then((status) => status && (phones.status = status))
