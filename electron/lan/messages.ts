import { z } from 'zod'
import type { FromDevice } from '../../shared/phone/wire'

const short = z.string().max(100)

const fromDevice = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), token: short.optional(), code: short.optional() }),
  z.object({ type: z.literal('claim'), choice: short }),
  z.object({ type: z.literal('leave') }),
  z.object({ type: z.literal('ask'), id: z.string().min(8).max(40), sitting: short, name: short, input: z.unknown() }),
  z.object({ type: z.literal('ping') }),
]) satisfies z.ZodType<FromDevice>

/** Undefined for anything that no page of ours would send. */
export function readMessage(text: string): FromDevice | undefined {
  try {
    return fromDevice.parse(JSON.parse(text))
  } catch {
    return undefined
  }
}
