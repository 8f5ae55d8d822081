import { refuse } from '../../../shared/refusal'
import type { mapRequests } from '../../../shared/requests/map'
import type { Handlers } from '../caller'

export const mapHandlers = (): Handlers<typeof mapRequests> => ({
  'map.pick': () => refuse('Map files cannot be read yet.'),
  'map.import': () => refuse('Map files cannot be read yet.'),
  'map.odds': () => [],
})
