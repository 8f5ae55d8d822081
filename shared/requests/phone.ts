// All that a phone may ask. None names a character: the phone's own is known from its token.
import { z } from 'zod'
import { damageType, key } from '../fields'
import { request } from './request'

const ticket = z.string().max(64)
const total = z.number().int().min(-100).max(10_000)
const amount = z.number().int().min(1, 'Give at least 1').max(9999)
const points = z.number().int().min(0).max(1000)
/** The `id`s of cards in the players' view. */
const targets = z.array(z.string().max(300)).max(20, 'Pick at most 20 targets')
/** The player's own, which the GM's cards and log repeat. */
const words = key.refine((text) => !/[\p{Cc}\p{Bidi_Control}]/u.test(text), 'Use plain text, on one line')
const square = z.number().int().min(0).max(10_000)

/** It went through at once, or it waits on a card for the GM. */
export type Asked = 'done' | 'waiting'

/** What the roll came to, before any points. */
export interface Thrown {
  total: number
}

export const phoneRequests = {
  /** Real dice. `total` is without `points`. */
  'roll.type': request(
    z.object({ ticket, total, natural: z.literal([1, 20]).optional(), points: points.optional() }),
  ).gives<Thrown>(),
  /** The main process rolls. If the character has points to add, the roll comes back as held. */
  'roll.roll': request(z.object({ ticket })).gives<Thrown>(),
  /** Settles a held roll. */
  'roll.keep': request(z.object({ ticket, points: points.optional() })).gives<Thrown>(),
  /** `amount` is the whole of a critical hit's, and without `points`. */
  'ask.damage': request(
    z.object({
      targets: targets.min(1, 'Pick a target'),
      amount,
      damageType: damageType.optional(),
      critical: z.boolean().optional(),
      points: points.optional(),
    }),
  ).gives<Asked>(),
  /** With no targets, the character itself. */
  'ask.heal': request(z.object({ targets, amount })).gives<Asked>(),
  /** `spell` is any name, which the view's `spells` suggest, and `slot` a higher level to cast it at. */
  'ask.spell': request(
    z.object({ spell: words, slot: z.number().int().min(1).max(9).optional(), choice: words.optional(), targets }),
  ).gives<Asked>(),
  'ask.option': request(z.object({ option: key, targets })).gives<Asked>(),
  /** Spends that many of a counter. */
  'ask.counter': request(z.object({ counter: key, amount })).gives<Asked>(),
  /** To a revealed square: column, then row, of the token's top left corner. */
  'ask.move': request(z.object({ to: z.tuple([square, square]) })).gives<Asked>(),
  /** Takes back a request that still waits. */
  'ask.withdraw': request(z.object({ number: z.number().int() })).gives(),
}

export type PhoneRequestName = keyof typeof phoneRequests
export type PhoneInputOf<Name extends PhoneRequestName> = z.infer<(typeof phoneRequests)[Name]['input']>
export type PhoneReplyOf<Name extends PhoneRequestName> = Required<(typeof phoneRequests)[Name]>['reply']
