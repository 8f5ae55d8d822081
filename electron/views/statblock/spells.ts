// What casting a listed spell does, with the caster's own DC and attack bonus.
import { ABILITIES } from '../../../shared/basics'
import { oncePer } from '../../../shared/collections'
import type { DamageRoll, Live } from '../../../shared/views/statblock'
import type { Spell } from '../../core/engine/game'
import { damageIn } from './damage'

export interface Caster {
  dc?: number
  bonus?: number
  level: number
}

export const spellsByName = oncePer(
  (spells: readonly Spell[]) => new Map(spells.map((spell) => [spell.name.toLowerCase(), spell])),
)

export function casterIn(text: string, cr: number | null): Caster {
  const numberIn = (search: RegExp) => Number(search.exec(text)?.[1]) || undefined
  const dc = numberIn(/save DC (\d{1,2})/i)
  return {
    dc,
    bonus: numberIn(/\+(\d{1,2}) to hit/i) ?? (dc && dc - 8),
    level: numberIn(/(\d{1,2})\w\w-level spellcaster/i) ?? cr ?? 1,
  }
}

/** A cantrip grows with its caster, and a spell with its slot. */
function scaled(spell: Spell, { dice, damageType }: DamageRoll, caster: Caster, slot: number): DamageRoll {
  const [, more = '0', sides] =
    /damage[^.]{0,60} increases by (\d+)d(\d+) (?:for each slot|when you reach 5th)/i.exec(spell.text) ?? []
  const steps =
    spell.level === 0 ? [5, 11, 17].filter((level) => caster.level >= level).length : Math.max(0, slot - spell.level)
  const grown = dice.replace(/^(\d+)d(\d+)/, (same, count: string, own: string) =>
    own === sides ? `${Number(count) + Number(more) * steps}d${own}` : same,
  )
  return { dice: grown, damageType }
}

export function effectOf(spell: Spell, caster: Caster, slot = spell.level): Extract<Live, { kind: 'spell' }>['effect'] {
  const [found] = damageIn(spell.text)
  const [first, ...others] = found?.damage ?? []
  const after = spell.text.slice(found?.end)
  const comesLater = /\bextra $/.test(spell.text.slice(0, found?.start)) || /^ (?:each time|whenever)\b/.test(after)
  const damage = first?.damageType && !comesLater ? [scaled(spell, first, caster, slot), ...others] : []
  // No save spares it: heat metal's is for keeping hold of the object.
  if (after.startsWith(' when you cast the spell')) return { kind: 'damage', damage, weapon: false }
  const [, range] = /make a (melee|ranged) spell attack/i.exec(spell.text) ?? []
  if (range && caster.bonus !== undefined)
    return { kind: 'attack', bonus: caster.bonus, ranged: range === 'ranged', weapon: false, damage }
  const [, save = ''] = /(?:make|succeed on)s? an? (\w+) saving throw/i.exec(spell.text) ?? []
  const ability = ABILITIES.find((one) => save.toLowerCase().startsWith(one))
  if (!ability || caster.dc === undefined) return undefined
  return { kind: 'save', ability, dc: caster.dc, damage, half: /half as much/i.test(spell.text) }
}
