// A Foundry actor stores inputs. This works out what its sheet would show.
import { ABILITIES, modifierOf, proficiencyFor, SKILLS, type Ability } from '../../../../shared/basics'
import { plusMinus } from '../../../../shared/words'
import { abilityNamed } from '../../build/values'
import { at, data, joined, list, num, own, str, type Data } from '../../data'

export interface Item {
  id: string
  name: string
  type: string
  system: Data
}

export interface Actor {
  name: string
  character: boolean
  system: Data
  items: Item[]
  level: number
  proficiency: number
  /** What the effects in force change, by path within `system`. */
  changes: { path: string; mode: unknown; value: unknown }[]
}

const SHORT_SKILLS: Record<string, string> = {
  itm: 'intimidation',
  prc: 'perception',
  prf: 'performance',
  per: 'persuasion',
  slt: 'sleight of hand',
}
export const skillNamed = (short: string): string | undefined =>
  own(SHORT_SKILLS, short) ??
  Object.keys(SKILLS).find((skill) => short.length >= 3 && skill.startsWith(short.toLowerCase()))

const systemOf = (document: Data) => data(document.system ?? document.data)

export function actorOf(document: Data): Actor {
  const stored = list(document.items).map(data)
  const items = stored.map((item) => ({
    id: str(item._id),
    name: str(item.name),
    type: str(item.type),
    system: systemOf(item),
  }))
  const system = systemOf(document)
  const classLevels = items.reduce((sum, item) => sum + (item.type === 'class' ? (num(item.system.levels) ?? 1) : 0), 0)
  const level = classLevels || (num(at(system, 'details.level.value') ?? at(system, 'details.level')) ?? 0)
  const character = document.type === 'character'
  // Before version 11, an item's effects were copied on to the actor.
  const carried = document.system
    ? stored.filter((item) => systemOf(item).equipped !== false).flatMap((item) => list(item.effects).map(data))
    : []
  const onActor = list(document.effects).map(data)
  const passed = carried.filter(({ transfer, name }) => transfer && !onActor.some((effect) => effect.name === name))
  const changes = [...onActor, ...passed]
    .filter(({ disabled }) => !disabled)
    .flatMap((effect) => list(effect.changes ?? at(effect, 'system.changes')).map(data))
    .map(({ key, mode, type, value }) => ({
      path: str(key).replace(/^(?:system|data)\./, ''),
      mode: mode ?? type,
      value,
    }))
  const proficiency = proficiencyFor(character ? level : Math.max(level, num(at(system, 'details.cr')) ?? 0))
  return { name: str(document.name), character, system, items, level, proficiency, changes }
}

const ADD = [2, 'add']
const UPGRADE = [4, 'upgrade']
const OVERRIDE = [5, 'override']

/** A stored value, with the actor's effects on it. */
export function valueAt(actor: Actor, path: string): unknown {
  let result = at(actor.system, path)
  for (const { mode, value } of actor.changes.filter((change) => change.path === path)) {
    const is = (modes: unknown[]) => modes.includes(mode)
    if (is(OVERRIDE) || (is(UPGRADE) && Number(value) > Number(result))) result = value
    else if (is(ADD) && Array.isArray(result)) result = [...list(result), value]
    else if (is(ADD))
      result = typeof result === 'number' && num(value) ? result + Number(value) : joined([result, value], '+')
  }
  return result
}

export const scoreOf = (actor: Actor, ability: Ability): number | undefined =>
  num(valueAt(actor, `abilities.${ability}.value`))
export const modOf = (actor: Actor, ability: unknown): number => {
  const known = abilityNamed(str(ability))
  return known ? modifierOf(scoreOf(actor, known) ?? 10) : 0
}
export const castingAbility = (actor: Actor): string => str(at(actor.system, 'attributes.spellcasting')) || 'int'
export const spellDc = (actor: Actor): number => 8 + actor.proficiency + modOf(actor, castingAbility(actor))

/** A bonus that is written in terms of a skill is left out here, so that none can lead back to itself. */
function skillFigure(actor: Actor, skill: string, figure?: string): number | undefined {
  const stored = (key: string) => at(actor.system, `skills.${skill}.${key}`)
  const ability = stored('ability') ?? own(SKILLS, skillNamed(skill) ?? '')
  if (!ability) return undefined
  const extra = (key: string) => (str(stored(key)).includes('@skills') ? 0 : bonusOf(actor, stored(key)))
  if (figure === 'mod') return modOf(actor, ability)
  const total =
    modOf(actor, ability) + Math.floor((num(stored('value')) ?? 0) * actor.proficiency) + extra('bonuses.check')
  return figure === 'passive' ? 10 + total + extra('bonuses.passive') : total
}

/** What `@path` stands for in a formula. */
export function variable(actor: Actor, path: string, given: Record<string, number> = {}): number | undefined {
  const [, ability, part] = /^abilities\.(\w+)\.(mod|dc|attack)$/.exec(path) ?? []
  if (ability) return modOf(actor, ability) + (part === 'mod' ? 0 : actor.proficiency + (part === 'dc' ? 8 : 0))
  const [, skill, figure] = /^skills\.(\w+)\.(passive|total|mod)$/.exec(path) ?? []
  if (skill) return skillFigure(actor, skill, figure)
  const derived = {
    prof: actor.proficiency,
    'attributes.prof': actor.proficiency,
    'attributes.spelldc': spellDc(actor),
    'attributes.spell.dc': spellDc(actor),
    'attributes.spell.attack': spellDc(actor) - 8,
    'attributes.spell.mod': modOf(actor, castingAbility(actor)),
    'details.level': actor.level,
  }
  const className = /^classes\.([\w-]+)\.levels$/.exec(path)?.[1]
  const taken = actor.items.find(({ type, name }) => type === 'class' && name.toLowerCase() === className)
  return own({ ...derived, ...given }, path) ?? num(taken?.system.levels ?? at(actor.system, path))
}

const FUNCTIONS: Record<string, (...numbers: number[]) => number> = {
  '': Number,
  floor: Math.floor,
  ceil: Math.ceil,
  round: Math.round,
  abs: Math.abs,
  min: Math.min,
  max: Math.max,
}
const NUMBER = String.raw`\d+(?:\.\d+)?`
const PRODUCT = new RegExp(String.raw`(?<![\w.*/])(${NUMBER})([*/])(-?${NUMBER})(?![\w.])`)
const CALL = /(floor|ceil|round|abs|min|max|)\(([-+\d.,]+)\)/
const LONGEST_FORMULA = 300

const sumOf = (terms: string) => (terms.match(/[+-]?[\d.]+/g) ?? []).reduce((sum, term) => sum + Number(term), 0)

/** Works out products and brackets, from the inside out, as far as they hold no dice. */
function simplified(written: string): string {
  const signed = written.replace(/\+\+|--/g, '+').replace(/\+-|-\+/g, '-')
  const next = PRODUCT.test(signed)
    ? signed.replace(PRODUCT, (_, one: string, sign: string, other: string) =>
        String(sign === '*' ? +one * +other : +one / +other),
      )
    : signed.replace(CALL, (_, name: string, inner: string) =>
        String(own(FUNCTIONS, name)?.(...inner.split(',').map(sumOf))),
      )
  return next === written ? written : simplified(next)
}

/** "1d8 + @mod + @prof * 2" as "1d8+7". Undefined when dice are more than added, or it names something unknown. */
export function formula(actor: Actor, written: unknown, given?: Record<string, number>): string | undefined {
  if (str(written).length > LONGEST_FORMULA) return undefined
  const numbers = str(written)
    .replace(/\[[^\][]*\]/g, '')
    .replace(/@(\w+(?:\.\w+|-[a-z]{2,}\w*)*)/g, (name, path: string) => String(variable(actor, path, given) ?? name))
    .replace(/\s/g, '')
  const terms = simplified(numbers).split(/(?=[+-])/)
  let flat = 0
  let dice = ''
  for (const term of terms) {
    const bare = term.replace(/^[+-]/, '')
    const value = num(bare || '0')
    if (value !== undefined) flat += term.startsWith('-') ? -value : value
    else if (/^\d*d\d+$/.test(bare)) dice += term.replace(/(?<!\d)d/, '1d')
    else return undefined
  }
  flat = Math.floor(flat)
  return dice ? dice.replace(/^\+/, '') + (flat ? plusMinus(flat) : '') : String(flat)
}

export const bonusOf = (actor: Actor, written: unknown): number => num(formula(actor, written)) ?? 0

/** A save or a skill, where it is more than the bare modifier. */
export function trainedBonus(actor: Actor, ability: unknown, times: unknown, extras: string[]): number | undefined {
  const extra = extras.reduce((sum, path) => sum + bonusOf(actor, valueAt(actor, path)), 0)
  const trained = Math.floor((num(times) ?? 0) * actor.proficiency)
  return trained || extra ? modOf(actor, ability) + trained + extra : undefined
}

export const savesOf = (actor: Actor) =>
  ABILITIES.map((name) => {
    const path = `abilities.${name}`
    return {
      name,
      value:
        trainedBonus(actor, name, valueAt(actor, `${path}.proficient`), [
          `${path}.bonuses.save`,
          'bonuses.abilities.save',
        ]) ?? '',
    }
  })

export function armorOf(actor: Actor): { ac?: number; note: string; maxDex?: number } {
  const stored = (key: string) => valueAt(actor, `attributes.ac.${key}`)
  const kindOf = ({ system }: Item) => str(at(system, 'type.value') ?? at(system, 'armor.type'))
  const worn = actor.items.filter(({ type, system }) => type === 'equipment' && system.equipped)
  const armor = worn.find((item) => /^(?:light|medium|heavy|natural)$/.test(kindOf(item)))
  const shield = worn.find((item) => kindOf(item) === 'shield')
  const rating = (item?: Item) =>
    (num(at(item?.system, 'armor.value')) ?? 0) + (num(at(item?.system, 'armor.magicalBonus')) ?? 0)
  const calc = str(stored('calc'))
  if (!calc || calc === 'flat')
    return { ac: num(calc ? stored('flat') : (stored('value') ?? stored('flat'))), note: '' }

  const dex = modOf(actor, 'dex')
  const maxDex = armor && kindOf(armor) === 'heavy' ? 0 : num(at(armor?.system, 'armor.dex'))
  const armorDex = maxDex === 0 ? 0 : Math.min(dex, maxDex ?? dex)
  const base = armor ? rating(armor) : 10
  const bases: Record<string, number | undefined> = {
    natural: num(stored('flat')),
    default: base + armorDex,
    mage: 13 + dex,
    draconic: 13 + dex,
    unarmoredMonk: 10 + dex + modOf(actor, 'wis'),
    unarmoredBarb: 10 + dex + modOf(actor, 'con'),
    unarmoredBard: 10 + dex + modOf(actor, 'cha'),
    custom: num(formula(actor, stored('formula'), { 'attributes.ac.armor': base, 'attributes.ac.dex': armorDex })),
  }
  const ac = own(bases, calc)
  const inArmor = calc === 'default' && armor
  return {
    ac: ac && ac + rating(shield) + bonusOf(actor, stored('bonus')),
    note: joined([
      calc === 'natural' && 'natural armor',
      calc === 'mage' && 'mage armor',
      inArmor && armor.name,
      shield?.name,
    ]).toLowerCase(),
    maxDex: inArmor ? maxDex : undefined,
  }
}

/** A new character's maximum is not stored: it is the sum of what each level gave. */
export function hitPointsOf(actor: Actor): number | undefined {
  const stored = (key: string) => valueAt(actor, `attributes.hp.${key}`)
  const gains = actor.items.flatMap(({ type, system }) => {
    const sides = Number(str(at(system, 'hd.denomination') ?? system.hitDice).slice(1))
    const levels = Object.values(data(system.advancement))
      .concat(list(system.advancement))
      .find((step) => at(step, 'type') === 'HitPoints')
    if (type !== 'class') return []
    return Object.values(data(at(levels, 'value'))).map((gain) => {
      if (gain === 'max') return sides
      return gain === 'avg' ? sides / 2 + 1 : Number(gain)
    })
  })
  const eachLevel = modOf(actor, 'con') + bonusOf(actor, stored('bonuses.level'))
  const summed = gains.reduce(
    (sum, gain) => sum + Math.max(1, gain + eachLevel),
    bonusOf(actor, stored('bonuses.overall')),
  )
  return num(stored('max')) || (gains.length === actor.level && num(summed)) || num(stored('value'))
}
