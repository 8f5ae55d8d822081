// What a character's file says of its class: Hit Dice, spell slots, traits and counters.
import { LIMITS, modifierOf } from '../../../shared/basics'
import { HIT_DIE_SIZES, SPELL_LEVELS, type Recovery } from '../../../shared/character'
import type { StatBlock } from '../../../shared/statblock'
import { bareName } from '../../../shared/words'
import { nameKey } from '../../core/engine/line'
import { withoutTrailingZeros } from '../../features/characters/casters'
import { TRAITS } from '../../features/characters/catalog'
import { countersIn, slotCounter } from '../../features/statblocks/uses'
import { joined } from '../data'
import type { DraftSheet } from '../draft'

/** For files that name a class and not its die. */
const CLASS_DICE: [RegExp, number][] = [
  [/^barbarian$/i, 12],
  [/^(?:fighter|paladin|ranger)$/i, 10],
  [/^(?:artificer|bard|cleric|druid|monk|rogue|warlock)$/i, 8],
  [/^(?:sorcerer|wizard)$/i, 6],
]

const usualDie = (name: string) =>
  name.split(/\s+/).flatMap((word) => CLASS_DICE.find(([is]) => is.test(word))?.[1] ?? [])[0]
const within = (value: number | undefined, min: number, max: number) =>
  value !== undefined && Number.isInteger(value) && value >= min && value <= max ? value : undefined

/** "Paladin 6 / Rogue 2" */
export const classesIn = (text: string): NonNullable<DraftSheet['classes']> =>
  text.split(/[/,;]/).flatMap((part) => {
    const name = part.replace(/\d+/g, '').trim()
    return name ? { name, level: Number(/\d+/.exec(part)?.[0]) || undefined } : []
  })

function setClasses(block: StatBlock, { classes = [], hitDie: given }: DraftSheet): void {
  const named = classes.map(({ name, level }) => joined([name, classes.length > 1 && level], ' '))
  if (classes.length > 0) block.className = named.join(' / ').slice(0, LIMITS.line)
  const printed = Number(/^\d+d(\d+)(?:[+-]\d+)?$/.exec(block.hitDice.replace(/\s/g, ''))?.[1])
  const sized = (sides?: number) => HIT_DIE_SIZES.find((size) => size === sides)
  const [main, ...others] = classes
    .toSorted((a, b) => (b.level ?? 0) - (a.level ?? 0))
    .map(({ name, level, die }) => ({
      die: sized(die ?? (block.edition === '3.5' ? undefined : usualDie(name))),
      count: within(level, 1, 1000),
    }))
  const hitDie = sized(given) ?? main?.die ?? sized(printed)
  if (!hitDie) return
  block.hitDie = hitDie
  const differing = others.flatMap(({ die, count }) => (die && count && die !== hitDie ? { die, count } : []))
  if (differing.length > 0) block.otherHitDice = differing.slice(0, 5)
}

/** What the file does not give outright may stand in its Spellcasting feature. */
function setCasting(block: StatBlock, sheet: DraftSheet): void {
  const text = block.features.find(({ name }) => /spellcasting|pact magic/i.test(name))?.text ?? ''
  const printed = (pattern: RegExp) => Number(pattern.exec(text)?.[1])
  const counters = countersIn(block)
  const listed = Array.from(
    { length: SPELL_LEVELS },
    (_, place) => counters.get(slotCounter(place + 1, 0).id)?.max ?? 0,
  )
  const slots = withoutTrailingZeros(
    (sheet.slots?.some(Boolean) ? sheet.slots : listed).slice(0, 9).map((count) => within(count, 0, 99) ?? 0),
  )
  const spellDc = within(sheet.spellDc ?? printed(/spell save DC (\d+)/i), 0, 200)
  const spellAttack = within(sheet.spellAttack ?? printed(/([+-]\d+) to hit with spell/i), -200, 200)
  if (spellDc !== undefined) block.spellDc = spellDc
  if (spellAttack !== undefined) block.spellAttack = spellAttack
  if (slots.length > 0) block.slots = slots
  const { pactSlots } = sheet
  if (pactSlots && within(pactSlots.level, 1, 9) && within(pactSlots.count, 1, 99)) block.pactSlots = pactSlots
}

/** What a feature already counts gets no second counter. */
function setTraitsAndCounters(block: StatBlock, { features = [], counters = [] }: DraftSheet): void {
  const counted = new Set([...countersIn(block).values()].map(({ label }) => nameKey(label)))
  const named = [...features, ...block.features.map(({ name }) => ({ name, level: undefined }))]
  const traits = TRAITS[block.edition].flatMap(({ id, name, uses }) => {
    const found = named.find((one) => [name, id].map(nameKey).includes(nameKey(bareName(one.name))))
    const modifier = (ability: keyof StatBlock['abilities']) => modifierOf(block.abilities[ability] ?? 10)
    if (!found || (uses && counted.has(nameKey(name)))) return []
    const level = within(found.level === block.level ? undefined : found.level, 1, 1000)
    if (uses?.({ level: level ?? block.level, modifier })[0]) counted.add(nameKey(name)).add(nameKey(id))
    return { id, ...(level && { level }) }
  })
  if (traits.length > 0) block.traits = traits
  const own = counters.flatMap(({ name, max, recovery }, place) => {
    if (!nameKey(name) || !within(max, 1, LIMITS.number) || counted.has(nameKey(name))) return []
    counted.add(nameKey(name))
    return { id: `imported${place}`, name: name.trim().slice(0, LIMITS.name), max, recovery }
  })
  if (own.length > 0) block.counters = own.slice(0, 50)
}

export const recoveryOf = (short: unknown, long: unknown): Recovery => {
  if (short) return 'short'
  return long ? 'long' : 'never'
}

export function setSheet(block: StatBlock, sheet: DraftSheet = {}): void {
  // Counters are remembered for each block, and this one is still being built.
  const read = { ...block }
  setClasses(read, sheet)
  setCasting(read, sheet)
  setTraitsAndCounters(read, sheet)
  Object.assign(block, read)
}
