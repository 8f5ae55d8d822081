// A 3.5e true dragon is two tables with a row for each age. Its attacks follow from its size and Strength.
import { ABILITIES, DAMAGE_WORDS, modifierOf, type Size } from '../../../../shared/basics'
import type { Feature } from '../../../../shared/statblock'
import { capital, plusMinus } from '../../../../shared/words'
import { NOTHING } from '../../build/numbers'
import { asciiSigns, items, sizeNamed } from '../../build/values'
import { joined, num } from '../../data'
import { newDraft, type Draft } from '../../draft'
import { cellsOf, type Line } from '../lines'
import { addNotes, lists, readProse, type Found } from './prose'
import { readQualities } from './qualities'
import { labels } from './table'

const AGES = (
  'wyrmling, very young, young, juvenile, young adult, adult, ' +
  'mature adult, old, very old, ancient, wyrm, great wyrm'
).split(', ')

interface Body {
  space: string
  /** A line of breath is twice as long. */
  cone: number
  /** Bite, claw, wing, tail slap, crush and tail sweep, as far as it has them. */
  dice: string[]
}

const BODIES: Partial<Record<Size, Body>> = {
  tiny: { space: '2-1/2 ft./0 ft. (5 ft. with bite)', cone: 15, dice: ['1d4', '1d3'] },
  small: { space: '5 ft./5 ft.', cone: 20, dice: ['1d6', '1d4'] },
  medium: { space: '5 ft./5 ft.', cone: 30, dice: ['1d8', '1d6', '1d4'] },
  large: { space: '10 ft./5 ft. (10 ft. with bite)', cone: 40, dice: ['2d6', '1d8', '1d6', '1d8'] },
  huge: { space: '15 ft./10 ft. (15 ft. with bite)', cone: 50, dice: ['2d8', '2d6', '1d8', '2d6', '2d8'] },
  gargantuan: { space: '20 ft./15 ft. (20 ft. with bite)', cone: 60, dice: ['4d6', '2d8', '2d6', '2d8', '4d6', '2d6'] },
  colossal: { space: '30 ft./20 ft. (30 ft. with bite)', cone: 70, dice: ['4d8', '4d6', '2d8', '4d6', '4d8', '2d8'] },
}
const OF_EVERY_DRAGON = 'blindsense 60 ft., darkvision 120 ft., low-light vision, immunity to sleep and paralysis'
const SECONDARY_PENALTY = 5

const FIRST_HEADER = /^Age\t\s*Size\t\s*Hit Dice/i
const KIND = /^Dragon(?: \([^()]*\))?$/
const ENERGY = new RegExp(`\\b(?:${DAMAGE_WORDS.join('|')})\\b`)

/** One age's cells, by the start of their column's header. */
type Row = (header: string) => string

interface Age {
  /** From 1, for a wyrmling. */
  category: number
  row: Row
  body: Body
  breath: { dice?: string; dc?: string }
}

/** The last columns are often run together or left out, so they are told by their look. */
function lastColumns(cells: string[]) {
  const [, ac = cells[0] ?? '', rest = ''] = /^(.*flat-?footed -?\d+)(.*)$/i.exec(cells.join(' ')) ?? []
  const [, abilities = '', caster, resistance] =
    /^(.*?)(?: (\d+(?:st|nd|rd|th))\*?| —)?(?: (\d+)| —)?$/.exec(rest) ?? []
  return { ac, abilities: items(abilities).filter((item) => !NOTHING.test(item)), caster, resistance }
}

function attacks({ category, row, body, breath }: Age, size: Size): Feature[] {
  const strength = modifierOf(num(row('str')) ?? 10)
  const damage = (dice: string, times: number) => {
    const bonus = strength < 0 ? strength : Math.floor(strength * times)
    return dice + (bonus ? plusMinus(bonus) : '')
  }
  const bonus = num(row('attack')) ?? 0
  const primary = (dice: string) => `Bite ${plusMinus(bonus)} melee (${damage(dice, 1)})`
  const secondary = (name: string, dice: string | undefined, times: number) =>
    dice && `${name} ${plusMinus(bonus - SECONDARY_PENALTY)} melee (${damage(dice, times)})`
  const [bite = '', claw, wing, tail, crush, sweep] = body.dice
  const others = [secondary('2 claws', claw, 0.5), secondary('2 wings', wing, 0.5), secondary('tail slap', tail, 1.5)]
  const action = (name: string, text: string): Feature => ({ section: 'action', name, text })
  const all = [action('Attack', primary(bite)), action('Full Attack', joined([primary(bite), ...others], ' and '))]
  if (crush) {
    const text = `Creatures under it that are three or more sizes smaller take ${damage(crush, 1.5)} bludgeoning damage, and must succeed on a DC ${breath.dc} Reflex save or be pinned.`
    all.push(action('Crush (Ex)', text))
  }
  if (sweep) {
    const text = `Half-circle of ${size === 'colossal' ? 40 : 30}-foot radius, creatures four or more sizes smaller, damage ${damage(sweep, 1.5)} bludgeoning, Reflex DC ${breath.dc} half.`
    all.push(action('Tail Sweep (Ex)', text))
  }
  const fear = num(row('frightful'))
  if (fear) {
    const text = `Creatures within ${30 * category} feet that have fewer Hit Dice must succeed on a DC ${fear} Will save or be shaken for 4d6 rounds. Those with 4 Hit Dice or fewer are panicked instead, and a success protects for 24 hours. It takes no action: it comes with an attack, a charge or a flight overhead.`
    all.push(action('Frightful Presence (Ex)', text))
  }
  return all
}

/** `told` names a shape and what is breathed, once or twice, and then says what the second does. */
function breaths({ category, body, breath }: Age, told: string): Feature[] {
  if (!breath.dice) return []
  const [opening = '', ...effect] = told.split(/(?<=\.) /)
  const [first, second] = opening.matchAll(/\b(line|cone) of (.+?)(?= and a |\.|$)/g)
  const area = (shape?: string) => shape && `${shape === 'line' ? 2 * body.cone : body.cone}-foot ${shape}`
  const damage = joined(['damage', breath.dice, ENERGY.exec(first?.[2] ?? '')?.[0]], ' ')
  const text = capital(joined([area(first?.[1]), 'once every 1d4 rounds', damage, `Reflex DC ${breath.dc} half.`]))
  const main: Feature = { section: 'action', name: 'Breath Weapon (Su)', text }
  if (!second) return [main]
  const worked = effect
    .join(' ')
    .replace(/\ba (?=(?:Fortitude|Reflex|Will) save)/, `a DC ${breath.dc} `)
    .replace(/ rounds plus 1 round per age category(?: of the dragon)?/, `+${category} rounds`)
    .replace(/1 point (of \w+ damage) per age category(?: of the dragon)?/, `${category} points $1`)
    .replace(/\b1 points/, '1 point')
  const name = `Breath Weapon, ${capital(second[2] ?? '')} (Su)`
  return [
    main,
    { ...main, name, text: `${area(second[1])}, once every 1d4 rounds, in place of its other breath. ${worked}` },
  ]
}

/** Leaves the spells that a dragon of this age has: "darkness (juvenile or older; radius 10 feet)". */
function spellsAt(category: number, text: string): string {
  const from = new RegExp(`\\((${AGES.join('|')})(?: or older)?(?:\\)|; )`)
  const lines = text.split('\n').map((line) => {
    const [, head, spells = ''] = /^([^:]{3,11}): (.*?)\.?$/.exec(line) ?? []
    const known = items(spells)
      .filter((spell) => AGES.indexOf(from.exec(spell)?.[1] ?? '') < category)
      .map((spell) => spell.replace(from, (note) => (note.endsWith(')') ? '' : '(')).trim())
    return head ? known.length > 0 && `${head}: ${joined(known)}` : line
  })
  return joined(lines, '\n')
}

function addProse(draft: Draft, prose: Line[], age: Age, caster?: string): void {
  const { features, notes } = readProse(prose, draft)
  const fear = age.row('frightful')
  draft.features.push(...breaths(age, features.find(({ name }) => name.startsWith('Breath Weapon'))?.text ?? ''))
  for (const feature of features) {
    if (feature.name === 'Spell-Like Abilities') {
      const spells = spellsAt(age.category, feature.text)
      const level = Math.max(age.category, parseInt(caster ?? '0'))
      const dc = 10 + modifierOf(num(age.row('cha')) ?? 10)
      const text = `${spells}\nCaster level ${level}. A save is against ${dc} plus the spell’s level.`
      if (spells) draft.features.push({ ...feature, text })
    } else if (lists(draft, feature.name)) {
      const text = feature.text.replace(/\(DC equal to that of the dragon.s frightful presence\)/, (general) =>
        num(fear) ? `(DC ${fear})` : general,
      )
      draft.features.push({ ...feature, text })
    }
  }
  if (caster) draft.features.push({ section: 'trait', name: 'Spells', text: `It casts as a ${caster}-level sorcerer.` })
  addNotes(draft, notes)
}

function readDragon(lines: Line[]): Draft[] {
  const [name = '', kind = ''] = lines.map(({ text }) => text)
  const firstAt = lines.findIndex(({ text }) => FIRST_HEADER.test(text))
  const lastAt = lines.findLastIndex(({ text }) => text.includes('\t') && /^(?:Age|[a-z ]{3,12})\t/i.test(text))
  const top = lines.slice(2, firstAt).flatMap(({ text }) => labels.leading(text) ?? [])
  const printed = (key: string) => top.find((label) => label.key === key)?.value ?? ''
  const [header = [], ...rows] = lines.slice(firstAt, lastAt + 1).map(({ text }) => cellsOf(asciiSigns(text)))
  const rowsOf = (age: string) => rows.filter(([first, second]) => second && first?.toLowerCase() === age)
  const gained: string[] = []

  return AGES.flatMap((ageName, index) => {
    const [cells, [, speed, initiative, ...last] = []] = rowsOf(ageName)
    if (!cells) return []
    const row: Row = (start) => cells[header.findIndex((cell) => cell.toLowerCase().startsWith(start))] ?? ''
    const size = sizeNamed(row('size')) ?? 'medium'
    const [, dice, dc] = /^(\d+d\d+) \((\d+)\)/.exec(row('breath')) ?? []
    const age: Age = {
      category: index + 1,
      row,
      body: BODIES[size] ?? { space: '', cone: 0, dice: [] },
      breath: { dice, dc },
    }
    const { ac, abilities, caster, resistance } = lastColumns(last)
    gained.push(...abilities)
    const reduction = gained.findLast((ability) => ability.startsWith('DR '))?.replace('DR', 'damage reduction')
    const others = gained.filter((ability) => !ability.startsWith('DR ')).map((ability) => ability.toLowerCase())
    const qualities = capital(
      joined([OF_EVERY_DRAGON, reduction, resistance && `spell resistance ${resistance}`, ...others]),
    )
    const draft = newDraft(`${ageName.replace(/\b\w/g, capital)} ${name}`, {
      kind: `${size} ${kind}`,
      alignment: printed('alignment'),
      hp: row('hit dice').replace(/\((\d+)\)/, '($1 hp)'),
      ac,
      speed,
      initiative,
      saves: joined(['Fort', 'Ref', 'Will'].map((save) => `${save} ${row(save.toLowerCase())}`)),
      cr: new RegExp(`(?:^|[;,] )${ageName} (\\d+)`, 'i').exec(printed('cr'))?.[1],
      languages: 'Draconic',
    })
    for (const ability of ABILITIES) draft.fields[ability] = row(ability)
    draft.edition = '3.5'
    draft.details = [
      { label: 'Base Attack/Grapple', text: row('base attack') },
      { label: 'Space/Reach', text: age.body.space },
      { label: 'Special Qualities', text: qualities },
      ...['Environment', 'Organization', 'Treasure'].map((label) => ({ label, text: printed(label) })),
    ]
    readQualities(draft, qualities)
    draft.features = attacks(age, size)
    addProse(draft, lines.slice(lastAt + 1), age, caster)
    return draft
  })
}

/** Takes the true dragons out of a page, each from its name down to the next creature. */
export function findDragons(lines: Line[]): { dragons: Found[]; others: Line[] } {
  const starts = lines.flatMap(({ text }, at) => {
    if (!FIRST_HEADER.test(text)) return []
    const from = Math.max(0, at - 30)
    const kind = lines.slice(from, at).findLastIndex((line) => KIND.test(line.text))
    return from + kind > 0 && kind >= 0 ? [{ start: from + kind - 1, table: at }] : []
  })
  const sections = starts.map(({ start, table }, index) => {
    const level = lines[start]?.heading ?? 0
    const section = lines.slice(start, starts[index + 1]?.start)
    // Another creature's name and type stand on the two lines over its Hit Dice.
    const end = section.findIndex(
      ({ heading }, at) =>
        at > table - start && ((heading > 0 && heading <= level) || /^Hit Dice:/.test(section[at + 2]?.text ?? '')),
    )
    return end < 0 ? section : section.slice(0, end)
  })
  const taken = new Set(sections.flat())
  return {
    dragons: sections.flatMap((shown) => readDragon(shown).map((draft) => ({ draft, shown }))),
    others: taken.size > 0 ? lines.filter((line) => !taken.has(line)) : lines,
  }
}
