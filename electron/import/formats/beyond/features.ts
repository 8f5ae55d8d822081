// A D&D Beyond character's weapons, spells and features. The rules' text is the publisher's, and is left there.
import { ABILITY_NAMES, type Ability } from '../../../../shared/basics'
import { SPELL_LEVELS } from '../../../../shared/character'
import type { Feature } from '../../../../shared/statblock'
import { plusMinus } from '../../../../shared/words'
import { damageText, slotsHead } from '../../build/features'
import { at, data, joined, list, num, str, type Data } from '../../data'
import { slotsAt as fullCasterSlots } from '../../../features/characters/casters'
import {
  abilityWithId,
  amountOf,
  bonusTo,
  CUSTOM,
  customValue,
  grantedBy,
  modifiersOf,
  modOf,
  slugOf,
  type CharacterClass,
  type Sheet,
} from './sheet'

const RANGED = 2
const CATEGORIES = ['', 'simple-weapons', 'martial-weapons', 'firearms']

function weaponAttack(sheet: Sheet, item: Data): Feature {
  const weapon = data(item.definition)
  const is = (property: string) => list(weapon.properties).some((one) => at(one, 'name') === property)
  const ranged = weapon.attackType === RANGED
  const monks = weapon.isMonkWeapon === true && sheet.classes.some(({ name }) => name === 'Monk')
  const abilities: Ability[] = is('Finesse') || monks ? ['str', 'dex'] : [ranged ? 'dex' : 'str']
  const granted = { modifiers: grantedBy(item) }
  const magic = modifiersOf(granted, 'bonus', 'magic').reduce((sum, one) => sum + amountOf(one), 0)
  const modifier = Math.max(...abilities.map((ability) => modOf(sheet, ability))) + magic
  const kinds = [slugOf(weapon.type), CATEGORIES[num(weapon.categoryId) ?? 0] ?? '']
  const trained = modifiersOf(sheet, 'proficiency', ...kinds).length > 0 ? sheet.proficiency : 0
  const byHand = (typeId: number) => num(customValue(sheet, typeId, item.id))
  const style = bonusTo(sheet, 'weapon-attacks', ranged ? 'ranged-weapon-attacks' : 'melee-weapon-attacks')
  const toHit = byHand(CUSTOM.toHitOverride) ?? modifier + trained + style + (byHand(CUSTOM.toHit) ?? 0)

  const dueling = !ranged && !is('Two-Handed') ? modifiersOf(sheet, 'damage', 'one-handed-melee-attacks') : []
  const bonus = modifier + (byHand(CUSTOM.damage) ?? 0) + Math.max(0, ...dueling.map(amountOf))
  const dice = str(at(weapon.damage, 'diceString'))
  const amount = dice
    ? dice + (bonus ? plusMinus(bonus) : '')
    : String(Math.max(0, (num(weapon.fixedDamage) ?? 0) + bonus))
  const extras = modifiersOf(granted, 'damage')
    .filter((one) => at(one.dice, 'diceString'))
    .map((one) => damageText(str(at(one.dice, 'diceString')), str(one.subType)))
  const damage = [damageText(amount, str(weapon.damageType).toLowerCase()), ...extras].join(' damage plus ')

  const reach = !ranged && `reach ${is('Reach') ? 10 : 5} ft.`
  const range = (ranged || is('Thrown')) && `range ${joined([weapon.range, weapon.longRange], '/')} ft.`
  const kind = joined([reach && 'Melee', range && 'Ranged'], ' or ')
  return {
    section: 'action',
    name: str(customValue(sheet, CUSTOM.name, item.id)) || str(weapon.name),
    text: `${kind} Weapon Attack: ${plusMinus(toHit)} to hit, ${joined([reach, range], ' or ')}, one target. Hit: ${damage} damage.`,
  }
}

export function weaponsOf(sheet: Sheet): Feature[] {
  const weapons = list(sheet.stored.inventory)
    .map(data)
    .filter((item) => at(item, 'definition.filterType') === 'Weapon')
  const held = weapons.filter(({ equipped }) => equipped === true)
  const attacks = (held.length > 0 ? held : weapons).map((item) => weaponAttack(sheet, item))
  return [...new Map(attacks.map((attack) => [attack.name, attack])).values()]
}

const castersOf = ({ classes }: Sheet) => classes.filter(({ definition }) => definition.canCastSpells === true)

/** Slots of each level from the 1st. Several classes add up their levels; a warlock's own slots come on top. */
export function spellSlotsOf(sheet: Sheet): number[] {
  const rules = ({ definition }: CharacterClass) => data(definition.spellRules)
  const slotsAt = (table: unknown, level: number) => list(list(table)[level]).map((slots) => num(slots) ?? 0)
  const ownSlots = (caster?: CharacterClass) => (caster ? slotsAt(rules(caster).levelSpellSlots, caster.level) : [])
  const pact = castersOf(sheet).find(({ name }) => name === 'Warlock')
  const others = castersOf(sheet).filter((caster) => caster.name !== 'Warlock')
  const together = others.reduce((sum, caster) => {
    const { multiClassSpellSlotDivisor: divisor, multiClassSpellSlotRounding: rounding } = rules(caster)
    return sum + (rounding === 2 ? Math.ceil : Math.floor)(caster.level / (num(divisor) || 1))
  }, 0)
  const shared = others.length > 1 ? fullCasterSlots(together) : ownSlots(others[0])
  return Array.from({ length: SPELL_LEVELS }, (_, index) => (shared[index] ?? 0) + (ownSlots(pact)[index] ?? 0))
}

export function spellcastingOf(sheet: Sheet): Feature | undefined {
  const { stored } = sheet
  const ofClasses = list(stored.classSpells).flatMap((entry) => {
    const caster = sheet.classes.find((one) => one.stored.id === at(entry, 'characterClassId'))
    const prepares = Boolean(caster?.definition.spellPrepareType)
    return list(at(entry, 'spells'))
      .map(data)
      .filter((spell) => !prepares || spell.prepared || spell.alwaysPrepared || at(spell, 'definition.level') === 0)
  })
  const granted = ['race', 'class', 'feat', 'background'].flatMap((origin) => list(at(stored.spells, origin)))
  const spells = [...ofClasses, ...granted].map((spell) => data(at(spell, 'definition')))
  const lines = [0, ...spellSlotsOf(sheet)].map((slots, level) => {
    const names = new Set(spells.filter((spell) => spell.level === level).map(({ name }) => str(name).toLowerCase()))
    return (names.size > 0 || slots > 0) && `${slotsHead(level, slots)}: ${joined([...names]) || '—'}`
  })
  if (!lines.some(Boolean)) return undefined
  const [main] = castersOf(sheet).toSorted((one, other) => other.level - one.level)
  const ability = abilityWithId(main?.definition.spellCastingAbilityId ?? at(granted[0], 'spellCastingAbilityId'))
  const bonus = sheet.proficiency + modOf(sheet, ability)
  const dc = 8 + bonus + bonusTo(sheet, 'spell-save-dc', `${slugOf(main?.name)}-spell-save-dc`)
  const toHit = plusMinus(bonus + bonusTo(sheet, 'spell-attacks', `${slugOf(main?.name)}-spell-attacks`))
  const opening =
    ability &&
    `Spellcasting ability is ${ABILITY_NAMES[ability]} (spell save DC ${dc}, ${toHit} to hit with spell attacks).`
  return { section: 'trait', name: 'Spellcasting', text: joined([opening, ...lines], '\n') }
}

/** The names of its species' traits, its classes' features so far, and its feats. */
export function featureNames({ stored, classes }: Sheet): { label: string; text: string }[] {
  const definitions = (items: unknown) => list(items).map((item) => data(at(item, 'definition')))
  const named = (all: Data[]) =>
    joined([...new Set(all.filter(({ hideInSheet }) => !hideInSheet).map(({ name }) => name))])
  const reached = classes.flatMap(({ features, level }) =>
    features.filter((one) => (num(one.requiredLevel) ?? 0) <= level),
  )
  return [
    { label: 'Species Traits', text: named(definitions(at(stored.race, 'racialTraits'))) },
    { label: 'Class Features', text: named(reached) },
    { label: 'Feats', text: named(definitions(stored.feats)) },
  ]
}
