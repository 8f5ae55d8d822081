import type { displayRequests } from '../../../shared/requests/display'
import { choicesOf } from '../../views/player/choices'
import type { Handlers } from '../caller'
import type { Service } from '../service'

export const displayHandlers = (service: Service): Handlers<typeof displayRequests> => ({
  'display.choices': () => choicesOf(service.table.world),
})
