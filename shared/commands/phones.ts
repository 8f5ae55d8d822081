import { z } from 'zod'
import { LIMITS } from '../basics'
import { command, count, damageType, id, ids, key, line, name } from '../fields'

const targets = z.array(id).max(LIMITS.creatures)
const amount = count.min(1)
const slot = count.min(1).max(9, 'Spells go up to level 9')

/** `points` are the player's own, on top of the amount. */
const blow = {
  critical: z.boolean().optional(),
  qualities: z.array(name).max(10).optional(),
  points: count.optional(),
}

/** What a player asks for. */
const wishSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('damage'), targets, amount, damageType: damageType.optional(), ...blow }),
  z.object({ kind: z.literal('heal'), targets, amount }),
  z.object({ kind: z.literal('spell'), targets, spell: key, slot: slot.optional(), choice: key.optional() }),
  z.object({ kind: z.literal('option'), targets, option: key }),
  z.object({ kind: z.literal('counter'), counter: key, amount }),
  z.object({ kind: z.literal('move'), map: id, to: z.tuple([count, count]) }),
])

export type Wish = z.infer<typeof wishSchema>

export const phoneCommands = [
  /** Puts it on a card, unless the GM lets it through. `text` is what the player reads of it. */
  command('phone.ask', { creature: id, wish: wishSchema, text: z.string() }),
  command('phone.withdraw', { creature: id, number: count }),
  /** Accepts a request with these values in place of the player's. */
  command('phone.change', {
    offer: id,
    targets: targets.optional(),
    amount: amount.optional(),
    damageType: damageType.optional(),
    ...blow,
    spell: key.optional(),
    slot: slot.optional(),
    choice: key.optional(),
    option: key.optional(),
    column: count.optional(),
    row: count.optional(),
  }),
  command('phone.allow', { creatures: ids, healing: z.boolean(), counters: z.boolean(), moves: z.boolean() }),
  command('phone.note', { creatures: ids, text: line.trim().min(1, 'The note is empty') }),
  command('phone.dropNote', { creature: id, number: count }),
  /** Whether each roller's phone shows the roll's reason, DC, modifier and prices. */
  command('phone.share', { rolls: ids, shared: z.boolean() }),
] as const
