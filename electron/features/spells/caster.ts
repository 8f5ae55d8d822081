// A caster's numbers, and what casting a spell costs it.
import { ABILITIES, ABILITY_NAMES, MENTAL, type Ability } from '../../../shared/basics'
import type { Counter } from '../../../shared/character'
import type { CommandOf } from '../../../shared/commands'
import type { Feature } from '../../../shared/statblock'
import { blockOf } from '../../core/creatures/roster'
import { baseModifier } from '../../core/creatures/numbers'
import { sheetOf } from '../../core/creatures/sheet'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { countersOf, leftOf } from '../statblocks/counters'
import { limitOf, spellListIn } from '../statblocks/uses'
import { nameKey } from '../../core/engine/line'
import type { Casting } from './plan'

/** Where a stat block names a spell. */
export interface Listing {
  feature: Feature
  /** It is in a list, and not in a sentence. */
  isListed: boolean
  /** Its own uses or its list's. With none, it is at will. */
  counter?: Counter
  /** That of its list's slots. */
  level?: number
  /** What follows its name: "(level 4 version)", "(DC 15)". */
  remark: string
}

type Place = Pick<CommandOf<'spell.cast'>, 'feature' | 'line'>

function listingsIn(feature: Feature, spell: string, onLine?: number): Listing[] {
  return feature.text.split('\n').flatMap((line, place): Listing[] => {
    if (onLine !== undefined && place !== onLine) return []
    const list = spellListIn(line)
    const item = list?.spells.find(({ name }) => nameKey(name) === nameKey(spell))
    if (list && item)
      return [{ feature, isListed: true, counter: item.counter ?? list.counter, level: list.level, remark: item.text }]
    const at = line.toLowerCase().indexOf(spell.toLowerCase())
    const rest = line.slice(at + spell.length)
    const isCast = /\bcasts?\b|at will|\/day/i.test(line.slice(0, at)) && !/^\p{L}/u.test(rest)
    if (list || at < 0 || !isCast) return []
    return [{ feature, isListed: false, remark: /^ ?\([^()]*\)/.exec(rest)?.[0] ?? '' }]
  })
}

/** Unless told where, a list comes before a sentence, and one that has a use left before one that has none. */
export function listingOf(caster: Creature, spell: string, world: World, place: Place = {}): Listing | undefined {
  const features = blockOf(caster, world)?.features ?? []
  const named = features[place.feature ?? -1]
  const all = named ? listingsIn(named, spell, place.line) : features.flatMap((one) => listingsIn(one, spell))
  const rankOf = ({ feature, isListed, counter = limitOf(feature) }: Listing) =>
    Number(!isListed) + Number(feature.section === 'legendary') + (counter && leftOf(caster, counter) === 0 ? 3 : 0)
  return all.sort((a, b) => rankOf(a) - rankOf(b))[0]
}

/** The levels of the slots that it has when rested, lowest first. */
export const slotLevelsOf = (caster: Creature, world: World): number[] =>
  [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((level) => countersOf(caster, world).get(`slot:${level}`)?.max)

const ABILITY = Object.values(ABILITY_NAMES).join('|')
const NAMED_ABILITY = new RegExp(`(?:spellcasting ability is|using) (${ABILITY})|(${ABILITY})-based`, 'i')

type Numbers = Pick<Casting, 'dc' | 'attack' | 'modifier' | 'casterLevel'> & {
  /** Neither its sheet nor its stat block gives a DC. */
  isDerived: boolean
}

/** Its sheet comes first, then its stat block's text, then its best mental score. */
export function numbersOf(caster: Creature, spellLevel: number, listing: Listing | undefined, world: World): Numbers {
  const block = blockOf(caster, world)
  const casting = block?.features.filter(({ name }) => /spell/i.test(name)) ?? []
  const text = [listing?.remark, listing?.feature.text, ...casting.map((one) => one.text)].join('\n')
  const numberIn = (pattern: RegExp, within = text) => Number(pattern.exec(within)?.slice(1).find(Boolean)) || undefined
  const { modifiers, proficiency, level } = sheetOf(caster, world)
  const { spellDc, spellAttack } = caster.stats
  const named = NAMED_ABILITY.exec(text)?.slice(1).find(Boolean)?.slice(0, 3).toLowerCase()
  const best = MENTAL.reduce<Ability>((a, b) => (modifiers[b] > modifiers[a] ? b : a), 'int')
  const ability = ABILITIES.find((one) => one === named) ?? best
  const casterLevel = numberIn(/(\d{1,2})\w\w[- ]level (?:spellcaster|\w+ can)|caster level (\d{1,2})/i) ?? level

  if (!world.book.edition.hasProficiency) {
    const base = numberIn(/save DC (\d{1,2}) ?\+ ?spell level/i)
    const given = spellDc ?? numberIn(/DC (\d{1,2})/, listing?.remark ?? '') ?? (base && base + spellLevel)
    const baseAttack = numberIn(
      /^\+(\d{1,2})/,
      block?.details.find(({ label }) => /^Base Attack/.test(label))?.text ?? '',
    )
    return {
      dc: given ?? 10 + spellLevel + modifiers[ability],
      attack: spellAttack ?? (baseAttack ?? Math.floor(level / 2)) + modifiers.dex,
      modifier: modifiers[ability],
      casterLevel,
      // The DC goes by the spell's level, so the scores are its usual source, once they are filled in.
      isDerived: given === undefined && modifiers[ability] <= 0,
    }
  }
  const givenAttack = spellAttack ?? numberIn(/\+(\d{1,2}) to hit with spell/i)
  const given = spellDc ?? numberIn(/save DC (\d{1,2})/i) ?? (givenAttack === undefined ? undefined : givenAttack + 8)
  const changed = modifiers[ability] - baseModifier(caster, ability)
  const dc = given === undefined ? 8 + proficiency + modifiers[ability] : given + changed
  // A quick character has a DC and no scores, and the DC then gives its modifier away.
  const hasScores = !!named || baseModifier(caster, ability) > 0
  return {
    dc,
    attack: givenAttack === undefined ? dc - 8 : givenAttack + changed,
    modifier: hasScores ? modifiers[ability] : dc - 8 - proficiency,
    casterLevel,
    isDerived: given === undefined,
  }
}
