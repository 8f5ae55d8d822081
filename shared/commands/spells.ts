import { z } from 'zod'
import { LIMITS } from '../basics'
import { changeSchema } from '../effects'
import { command, count, id, key, line, name, seconds, text } from '../fields'
import { template } from './map'

const level = count.max(9, 'Spells go up to level 9')
const targets = z.array(z.object({ creature: id, aim: id.optional() })).max(LIMITS.creatures)
const edge = z.enum(['advantage', 'disadvantage']).optional()
const several = count.min(1).max(LIMITS.addAtOnce, `At most ${LIMITS.addAtOnce} can be added at once`)

/** The GM's own. Its attack, save, damage, healing and scaling are read from its text. */
export const ownSpellSchema = z.object({
  id: key,
  name,
  level: level.describe('0 is a cantrip'),
  seconds: seconds.optional().describe('How long it lasts. Without it, it is instantaneous'),
  concentration: z.boolean().optional(),
  text,
  changes: z.array(changeSchema).max(20).describe('While it lasts, on each target that it hits or that fails its save'),
})

export type OwnSpell = z.infer<typeof ownSpellSchema>

export const spellCommands = [
  command('spell.cast', {
    creature: id,
    spell: name,
    targets,
    /** The level that it is cast at. By default its own, or the one that the caster's stat block gives. */
    slot: level.optional(),
    /** One of the spell's own: a damage type, say. Or the name of its monster, in place of `block`. */
    choice: name.optional(),
    /** The bestiary id of what it summons, or turns its target into. */
    block: id.optional(),
    count: several.optional(),
    /** In place of the caster's spell save DC. */
    dc: count.max(200).optional(),
    /** On its attack rolls, added to what conditions give. */
    edge,
    /** It spends no slot and no use, as from a scroll or as a ritual. */
    free: z.boolean().optional(),
    /** The place among its stat block's features of the one that casts it. */
    feature: count.optional(),
    /** The line of that feature's text that lists it, from 0. */
    line: count.optional(),
    /** Where on the map it lies, if it stays. By default, around its targets. */
    template: template.optional(),
  }),
  /** Uses a spell that is still going, as spiritual weapon is on later turns. By default, the latest. */
  command('spell.again', { creature: id, status: id.optional(), edge, creatures: z.array(id).max(LIMITS.creatures) }),
  /** These are in a spell's area or an aura, and nobody else. Those who were not have walked in. */
  command('area.setOccupants', { zone: id, creatures: z.array(id).max(LIMITS.creatures).optional() }),
  /** With no `seconds`, they stay until they fall or are dismissed. */
  command('creature.summon', { owner: id, block: id, count: several.optional(), seconds: seconds.optional() }),
  /** Makes an aura, or changes the bearer's aura of that name. `levels` is by rule system id. */
  command('aura.save', {
    bearer: id,
    name,
    radius: count.min(1, 'A radius is at least 1 foot').max(100_000),
    levels: z.record(key, key).optional(),
    /** One level, as a form gives it: "radiation-5e/medium". */
    level: line.optional(),
  }),
] as const
