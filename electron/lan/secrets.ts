import { createHash, randomBytes, randomInt } from 'node:crypto'
import { CODE_LENGTH } from '../../shared/phone/wire'

/** None that is easily taken for another. */
const CODE_SIGNS = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789'

const WORDS =
  `Acorn Anvil Arrow Badger Banner Candle Castle Comet Copper Dragon Ember Falcon Forest Goblet Hammer Harbor
  Island Lantern Maple Marble Meadow Otter Pepper Raven River Saddle Silver Thistle Thunder Tower Walnut Wizard`.split(
    /\s+/,
  )

/** 128 bits. */
export const newSecret = (): string => randomBytes(16).toString('base64url')

export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex')

export const newCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_SIGNS[randomInt(CODE_SIGNS.length)]).join('')

/** Hashes are compared, so that the time taken tells nothing of the code. */
export const isCode = (typed: string, code: string): boolean =>
  hashOf(typed.replace(/\s/g, '').toUpperCase()) === hashOf(code)

/** Undefined when every word is in use. */
export function newWord(inUse: string[]): string | undefined {
  const free = WORDS.filter((word) => !inUse.includes(word))
  return free.length > 0 ? free[randomInt(free.length)] : undefined
}
