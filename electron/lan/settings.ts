// The one part of phones that is read while they are off.
import { z } from 'zod'
import type { Data } from '../store'

const EVENING_MS = 12 * 60 * 60 * 1000
const USUAL_PORT = 7133

const schema = z.object({
  /** When phones were last known to be on. Null once the GM has turned them off. */
  onAt: z.number().nullable(),
  code: z.string(),
  /** A phone keeps its token for one address and port, so both are kept to. */
  port: z.number().int().min(0).max(65_535),
  address: z.string().nullable(),
  /** The adapter that the GM chose. */
  network: z.string().nullable(),
})

export const phoneSettings = (data: Data, port = USUAL_PORT) =>
  data.settingsFor<z.infer<typeof schema>>('phones', schema, {
    onAt: null,
    code: '',
    port,
    address: null,
    network: null,
  })

export type PhoneSettings = ReturnType<typeof phoneSettings>

/** Phones stay on through a restart or a short sleep, but not until next week, when the laptop may be anywhere. */
export const isSameEvening = ({ value: { onAt } }: PhoneSettings): boolean =>
  onAt !== null && Math.abs(Date.now() - onAt) < EVENING_MS
