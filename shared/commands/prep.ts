import { z } from 'zod'
import { LIMITS } from '../basics'
import { command, count, id, key, line, name, text } from '../fields'
import { statsSchema } from '../statblock'

const many = z.number().int().min(1).max(LIMITS.addAtOnce, `A row holds at most ${LIMITS.addAtOnce} monsters`)

export const noteSubject = z.discriminatedUnion('on', [
  z.object({ on: z.literal('campaign') }),
  z.object({ on: z.literal('session'), session: count.min(1) }),
  /** What the players' summary of that game session says in the GM's own words. */
  z.object({ on: z.literal('recap'), session: count.min(1) }),
  z.object({ on: z.literal('encounter'), encounter: id }),
  z.object({ on: z.literal('creature'), creature: id }),
  z.object({ on: z.literal('page'), page: id }),
])
export type NoteSubject = z.infer<typeof noteSubject>

export const prepCommands = [
  /** Empty, a copy of another, or made of the monsters at the table. The caller names its id. */
  command('encounter.create', { encounter: id, name, copyOf: id.optional(), fromTable: z.boolean().optional() }),
  command('encounter.edit', {
    encounter: id,
    name: name.optional(),
    lair: z.boolean().optional(),
    treasure: line.optional(),
  }),
  command('encounter.remove', { encounter: id }),
  /** From the bestiary, to the first wave unless another is named. */
  command('encounter.add', { encounter: id, block: id, wave: id.optional(), count: many.optional() }),
  /** Adds monsters, of one type or tag if it is given, until it has that difficulty for characters of these levels. */
  command('encounter.fill', {
    encounter: id,
    difficulty: name,
    kind: name.optional(),
    levels: z.array(count).max(LIMITS.creatures),
    wave: id.optional(),
  }),
  /** Changes a row of monsters. Null takes a name or the zone off. */
  command('encounter.row', {
    encounter: id,
    row: id,
    count: many.optional(),
    /** One number for each monster, where null is the average. */
    hp: z
      .union([z.enum(['average', 'rolled']), z.array(count.min(1).nullable()).min(1).max(LIMITS.addAtOnce)])
      .optional(),
    name: name.nullable().optional(),
    alias: name.nullable().optional(),
    hidden: z.boolean().optional(),
    ally: z.boolean().optional(),
    wave: id.optional(),
    zone: id.nullable().optional(),
  }),
  /** Its last monster gets a row of its own. */
  command('encounter.splitRow', { encounter: id, row: id }),
  command('encounter.removeRow', { encounter: id, row: id }),
  /** Makes a wave, or with `wave` changes one. */
  command('encounter.wave', {
    encounter: id,
    wave: id.optional(),
    name: name.optional(),
    round: count.min(1).nullable().optional(),
  }),
  /** Its monsters go with it. */
  command('encounter.removeWave', { encounter: id, wave: id }),
  /** Makes a zone, or with `zone` changes one. */
  command('encounter.zone', {
    encounter: id,
    zone: id.optional(),
    name: name.optional(),
    levels: z.record(key, key).optional(),
    party: z.boolean().optional(),
  }),
  /** `zone` is one of the campaign's. */
  command('encounter.borrowZone', { encounter: id, zone: id }),
  command('encounter.removeZone', { encounter: id, zone: id }),
  /** Puts its first wave at the table. With `fight` it starts a fight too, and pauses one that is running. */
  command('encounter.start', { encounter: id, fight: z.boolean(), ask: z.boolean().optional() }),
  command('encounter.bringIn', { encounter: id, wave: id }),
  command('note.write', { subject: noteSubject, text }),
  /** A creature's whole sheet, so a number that is left out goes back to being worked out. */
  command('sheet.save', { creature: id, name, stats: statsSchema }),
] as const
