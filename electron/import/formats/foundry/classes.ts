// A Foundry character's classes, and what they count. Its slots are not stored, but follow from its levels.
import { SPELL_LEVELS } from '../../../../shared/character'
import { sumBy } from '../../../../shared/collections'
import { pactSlotsAt, slotsAt, withPactSlots } from '../../../features/characters/casters'
import { recoveryOf } from '../../build/sheet'
import { at, data, num, own, str } from '../../data'
import type { DraftSheet } from '../../draft'
import { spellDc, type Actor, type Item } from './actor'

/** How many of a class's levels make one caster level. */
const SHARES: Record<string, number> = { full: 1, half: 2, artificer: 2, third: 3 }

const levelOf = ({ system }: Item) => num(system.levels) ?? 1

function castingOf(actor: Actor, classes: Item[]): DraftSheet {
  const casters = classes.map((item) => {
    const subclass = actor.items.find(
      ({ type, system }) => type === 'subclass' && system.classIdentifier === item.system.identifier,
    )
    const progressions = [subclass, item].map((one) =>
      str(at(one?.system, 'spellcasting.progression') ?? one?.system.spellcasting),
    )
    return { level: levelOf(item), progression: progressions.find((one) => one && one !== 'none') ?? '' }
  })
  const shared = casters.filter(({ progression }) => own(SHARES, progression))
  const casterLevel = sumBy(shared, ({ level, progression }) => {
    const share = level / (SHARES[progression] ?? 1)
    // A single class rounds up, once it casts at all.
    return progression === 'artificer' || (shared.length === 1 && share >= 1) ? Math.ceil(share) : Math.floor(share)
  })
  const byLevel = slotsAt(casterLevel)
  const slots = Array.from(
    { length: SPELL_LEVELS },
    (_, place) => num(at(actor.system.spells, `spell${place + 1}.override`)) ?? byLevel[place] ?? 0,
  )
  const warlock = casters.find(({ progression }) => progression === 'pact')
  const pactSlots = warlock && pactSlotsAt(warlock.level)
  if (!pactSlots && !slots.some(Boolean)) return {}
  return {
    slots: pactSlots ? withPactSlots(slots, pactSlots) : slots,
    pactSlots,
    spellDc: spellDc(actor),
    spellAttack: spellDc(actor) - 8,
  }
}

export function classesOf(actor: Actor): DraftSheet {
  const classes = actor.items.filter(({ type }) => type === 'class')
  /** A feature's requirements read "Barbarian 1". */
  const levelFor = ({ system }: Item) =>
    classes.filter(({ name }) => str(system.requirements).includes(name)).map(levelOf)[0]
  return {
    ...castingOf(actor, classes),
    classes: classes.map((item) => ({
      name: item.name,
      level: levelOf(item),
      die: num(str(at(item.system, 'hd.denomination') ?? item.system.hitDice).slice(1)),
    })),
    features: actor.items
      .filter(({ type }) => type === 'feat')
      .map((item) => ({ name: item.name, level: levelFor(item) })),
    counters: ['primary', 'secondary', 'tertiary'].map((key) => {
      const { label, max, sr, lr } = data(at(actor.system.resources, key))
      return { name: str(label), max: num(max) ?? 0, recovery: recoveryOf(sr, lr) }
    }),
  }
}
