// The changes that a `_copy` can make to its base.
import { ABILITIES, LIMITS, modifierOf, proficiencyFor, SIZES, SKILLS } from '../../../../shared/basics'
import { plusMinus } from '../../../../shared/words'
import { abilityNamed, readChallenge, sizeNamed } from '../../build/values'
import { at, data, isData, joined, list, num, own, str, words, type Data } from '../../data'
import { SECTIONS } from '.'

/** Gives false when the change cannot be made. */
type Mod = (monster: Data, key: string, mod: Data) => unknown

const TEXT_KEYS = [...SECTIONS, 'variant', 'spellcasting', 'legendaryHeader']

/** Patterns come from the file. One that could take for ever to match is not run. */
function pattern(source: unknown, flags: unknown): RegExp | undefined {
  const text = str(source) && String(source)
  const count = (marks: RegExp) => text.match(marks)?.length ?? 0
  if (!text || /\)[*+{]/.test(text) || count(/[*+{]/g) > 1 || count(/[?|]/g) > 8) return undefined
  try {
    return new RegExp(text, str(flags).includes('i') ? 'gi' : 'g')
  } catch {
    return undefined
  }
}

function mapText(value: unknown, change: (text: string) => string, names = false): unknown {
  if (typeof value === 'string') return names ? value : change(value).slice(0, LIMITS.text + 1)
  if (Array.isArray(value)) return value.map((item) => mapText(item, change, names))
  if (!isData(value)) return value
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => {
      if (key === 'name') return [key, names ? change(str(inner)).slice(0, LIMITS.line) : inner]
      return [key, key === 'type' || key === 'displayAs' ? inner : mapText(inner, change, names)]
    }),
  )
}

const replacing =
  (names: boolean): Mod =>
  (monster, key, mod) => {
    const found = pattern(mod.replace, mod.flags)
    const words = String(mod.with ?? '').slice(0, LIMITS.line)
    // Tags are left alone, or "the goblin" would be replaced inside a link to it.
    const change = (text: string) =>
      text
        .split(/(\{@[^{}]*\})/)
        .map((part, index) => (index % 2 && !mod.tagInsensitive ? part : part.replace(found ?? '', words)))
        .join('')
    return found ? ((monster[key] = mapText(monster[key], change, names)) ?? true) : false
  }

const adding =
  (tag: string): Mod =>
  (monster, key, { scalar }) => {
    const add = (text: string) =>
      text.replace(new RegExp(`(?<=\\{@${tag} )[+-]?\\d+`, 'g'), (value) => String(Number(value) + (num(scalar) ?? 0)))
    monster[key] = mapText(monster[key], add)
  }

/** A bestiary base has its usage in its names, where 5etools has a tag. */
const bareName = (item: unknown) =>
  str(data(item).name ?? item)
    .replace(/ ?[({].*/, '')
    .toLowerCase()

function placeOf(items: unknown[], target: unknown): number {
  if (!isData(target)) {
    const exact = items.findIndex((item) => (data(item).name ?? item) === target)
    return exact >= 0 ? exact : items.findIndex((item) => bareName(item) === bareName(target))
  }
  const found = pattern(target.regex, target.flags)
  return num(target.index) ?? items.findIndex((item) => found && str(data(item).name ?? item).search(found) >= 0)
}

const listing =
  (change: (items: unknown[], mod: Data) => unknown[] | false): Mod =>
  (monster, key, mod) => {
    const changed = change(list(monster[key]), mod)
    return changed && (monster[key] = changed)
  }

function replaced(items: unknown[], mod: Data): unknown[] | false {
  const place = placeOf(items, mod.replace)
  return place >= 0 && items.toSpliced(place, 1, ...list(mod.items))
}

const scaling =
  (change: (value: number, by: number, mod: Data) => number): Mod =>
  (monster, key, mod) => {
    const table = data(monster[key])
    for (const name of mod.prop === '*' ? Object.keys(table) : [str(mod.prop)]) {
      const value = num(own(table, name))
      if (value !== undefined) table[name] = change(value, num(mod.scalar) ?? 0, mod)
    }
  }

const training =
  (key: 'save' | 'skill', all: readonly string[]): Mod =>
  (monster, _, mod) => {
    const given = mod[`${key}s`]
    const bonuses = { ...data(monster[key]) }
    const proficiency = proficiencyFor(readChallenge(str(at(monster.cr, 'cr') ?? monster.cr)) ?? 0)
    for (const name of all) {
      const times = num(isData(given) ? given[name] : given)
      const score = num(monster[own(SKILLS, name) ?? abilityNamed(name) ?? '']) ?? 10
      if (times)
        bonuses[name] = plusMinus(Math.max(num(bonuses[name]) ?? -Infinity, modifierOf(score) + times * proficiency))
    }
    monster[key] = bonuses
  }

/** Walks a change to the first spellcasting trait alongside the trait itself, down to each list of spells. */
const spelling =
  (change: (spells: unknown[], items: unknown[]) => unknown[]): Mod =>
  (monster, _, mod) => {
    const [casting] = list(monster.spellcasting)
    const walk = (mine: unknown, theirs: unknown): unknown => {
      if (Array.isArray(theirs))
        return isData(mine) ? { ...mine, spells: change(list(mine.spells), theirs) } : change(list(mine), theirs)
      if (!isData(theirs)) return theirs
      return {
        ...data(mine),
        ...Object.fromEntries(Object.entries(theirs).map(([key, inner]) => [key, walk(own(data(mine), key), inner)])),
      }
    }
    return isData(casting) && (monster.spellcasting = list(monster.spellcasting).with(0, walk(casting, mod)))
  }

const withValue = (target: unknown, [key, ...path]: string[], value: unknown): unknown =>
  key === undefined ? value : { ...data(target), [key]: withValue(own(data(target), key), path, value) }

const MODS: Record<string, Mod> = {
  replaceTxt: replacing(false),
  replaceName: replacing(true),
  appendStr: (monster, key, mod) => (monster[key] = joined([words(monster[key]), mod.str], String(mod.joiner ?? ''))),
  prependArr: listing((items, mod) => [...list(mod.items), ...items]),
  appendArr: listing((items, mod) => [...items, ...list(mod.items)]),
  appendIfNotExistsArr: listing((items, mod) => [
    ...items,
    ...list(mod.items).filter((item) => placeOf(items, data(item).name ?? item) < 0),
  ]),
  insertArr: listing((items, { index, items: added }) =>
    items.toSpliced(index === -1 ? items.length : (num(index) ?? 0), 0, ...list(added)),
  ),
  replaceArr: listing(replaced),
  replaceOrAppendArr: listing((items, mod) => replaced(items, mod) || [...items, ...list(mod.items)]),
  removeArr: listing((items, mod) => {
    const places = list(mod.names ?? mod.items).map((name) => placeOf(items, name))
    return (mod.force === true || !places.includes(-1)) && items.filter((_, place) => !places.includes(place))
  }),
  renameArr: listing((items, mod) =>
    items.map((item) => {
      const rename = list(mod.renames)
        .map(data)
        .find((one) => one.rename === data(item).name)
      return rename ? { ...data(item), name: rename.with } : item
    }),
  ),
  setProp(monster, key, { prop, value }) {
    const [first = '', ...path] = joined([key !== '_' && key, prop], '.').split('.', 10)
    if (!(first in Object.prototype)) monster[first] = withValue(monster[first], path, value)
  },
  prefixSuffixStringProp(monster, key, { prop, prefix, suffix }) {
    monster[key] = withValue(monster[key], [str(prop)], joined([prefix, at(monster[key], str(prop)), suffix], ' '))
  },
  scalarAddProp: scaling((value, by) => value + by),
  scalarMultProp: scaling((value, by) => Math.floor(value * by)),
  scalarAddHit: adding('hit'),
  scalarAddDc: adding('dc'),
  scalarMultXp: () => true,
  maxSize(monster, _, { max }) {
    const rank = (size: unknown) => SIZES.indexOf(sizeNamed(str(size)) ?? 'medium')
    monster.size = [...new Set(list(monster.size).map((size) => (rank(size) > rank(max) ? max : size)))]
  },
  addSenses(monster, _, { senses }) {
    for (const { type, range } of list(senses).map(data)) {
      const had = list(monster.senses).find((sense) => str(sense).toLowerCase().startsWith(str(type)))
      if (Number(/\d+/.exec(str(had))?.[0]) >= Number(range)) continue
      monster.senses = [`${str(type)} ${str(range)} ft.`, ...list(monster.senses).filter((sense) => sense !== had)]
    }
  },
  addSaves: training('save', ABILITIES),
  addAllSaves: training('save', ABILITIES),
  addSkills: training('skill', Object.keys(SKILLS)),
  addAllSkills: training('skill', Object.keys(SKILLS)),
  addSpells: spelling((spells, added) => [...spells, ...added]),
  removeSpells: spelling((spells, gone) => spells.filter((spell) => !gone.includes(spell))),
  replaceSpells: spelling((spells, swaps) =>
    spells.flatMap(
      (spell) =>
        at(
          swaps.find((swap) => at(swap, 'replace') === spell),
          'with',
        ) ?? spell,
    ),
  ),
}

/** Changes the monster in place, and names the changes that could not be made. */
export function applyMods(monster: Data, mods: Data): string[] {
  const skipped: string[] = []
  // Changes to all text come last, so that they reach what the others have added.
  const late = (key: string) => Number(key === '*')
  for (const [key, changes] of Object.entries(mods).sort(([one], [other]) => late(one) - late(other))) {
    if (key in Object.prototype) continue
    for (const change of list(changes).slice(0, 200)) {
      const mode = str(at(change, 'mode'))
      const made = (key === '*' ? TEXT_KEYS : [key]).map((one) =>
        change === 'remove' ? (monster[one] = null) : (own(MODS, mode) ?? (() => false))(monster, one, data(change)),
      )
      if (made.includes(false)) skipped.push(`“${mode}”${/^[*_]$/.test(key) ? '' : ` on its ${key}`}`)
    }
  }
  return skipped
}
