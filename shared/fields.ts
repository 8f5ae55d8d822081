// Schema pieces that commands, requests and stored files are built from.
import { z } from 'zod'
import { ABILITIES, DAMAGE_TYPES, LIMITS } from './basics'

/** Safe as the key of a plain object: never `__proto__`, `constructor` or the like. */
export const key = z
  .string()
  .min(1)
  .max(200)
  .refine((text) => !(text in Object.prototype) && text !== 'prototype', 'That word is reserved')
export const id = key
export const ids = z.array(id).min(1, 'Pick a creature first').max(LIMITS.creatures)
export const name = z.string().trim().min(1, 'A name is needed').max(LIMITS.name)
export const line = z.string().max(LIMITS.line)
export const text = z.string().max(LIMITS.text)
export const whole = z.number().int().min(-LIMITS.number).max(LIMITS.number)
export const count = whole.min(0)
export const seconds = z.number().int().min(1).max(LIMITS.seconds, 'The longest time is 3,660 days')
export const ability = z.enum(ABILITIES)
export const damageType = z.enum(DAMAGE_TYPES)
/** A number or a dice expression, such as "12" or "2d6+3". */
export const dice = z.string().trim().min(1, 'A number or dice are needed').max(200)
/** A stored image's file name: the hash of its bytes, and its type. */
export const image = z.string().regex(/^[0-9a-f]{16,64}\.(png|jpg|webp|gif)$/)

export const command = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape })

/** See `links.ts`. */
export const linkId = line.optional().describe('What links to it go by. Without it, they go by its name')
