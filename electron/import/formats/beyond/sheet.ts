// A D&D Beyond character stores choices and modifiers. This works out what its sheet would show.
import {
  ABILITIES,
  ABILITY_NAMES,
  byAbility,
  modifierOf,
  proficiencyFor,
  type Ability,
} from '../../../../shared/basics'
import { at, data, joined, list, num, str, type Data } from '../../data'

export interface CharacterClass {
  name: string
  level: number
  /** The class's and its subclass's definitions, as one. */
  definition: Data
  /** Definitions of all its features, those of later levels too. */
  features: Data[]
  stored: Data
}

export interface Sheet {
  stored: Data
  classes: CharacterClass[]
  level: number
  proficiency: number
  /** What is worn or held. */
  equipped: Data[]
  /** Those in force: of its species, classes, background and feats, and of items in use. */
  modifiers: Data[]
  scores: Record<Ability, number | undefined>
}

/** The `typeId` of what a player has set by hand. */
export const CUSTOM = { ac: 1, acMagic: 2, acOther: 3, name: 8, damage: 10, toHit: 12, toHitOverride: 13 }
const ARMOR_TYPE = { medium: 2, heavy: 3, shield: 4 }

/** Scores are numbered from 1, in the usual order. */
export const abilityWithId = (id: unknown): Ability | undefined => ABILITIES[(num(id) ?? 0) - 1]
export const slugOf = (name: unknown): string =>
  str(name)
    .toLowerCase()
    .replace(/[^a-z]+/g, '-')
export const amountOf = (modifier: Data): number => num(modifier.value ?? modifier.fixedValue) ?? 0
export const modOf = ({ scores }: Sheet, ability?: Ability): number => (ability ? modifierOf(scores[ability] ?? 10) : 0)

export const customValue = ({ stored }: Sheet, typeId: number, of?: unknown): unknown =>
  list(stored.characterValues)
    .map(data)
    .find((one) => one.typeId === typeId && (of === undefined || str(one.valueId) === str(of)))?.value

/** One with a restriction ("while raging") does not always hold, and is left out. */
export const modifiersOf = ({ modifiers }: Pick<Sheet, 'modifiers'>, type: string, ...subTypes: string[]): Data[] =>
  modifiers.filter(
    (one) =>
      one.type === type &&
      (subTypes.length === 0 || subTypes.includes(str(one.subType))) &&
      /^$|already higher|maximum/i.test(str(one.restriction)),
  )

/** A bonus is a number, the modifier of a score, or the proficiency bonus. */
export const bonusTo = (sheet: Sheet, ...subTypes: string[]): number =>
  modifiersOf(sheet, 'bonus', ...subTypes).reduce((sum, one) => {
    const proficiency = list(one.bonusTypes).includes(1) ? sheet.proficiency : 0
    return sum + amountOf(one) + modOf(sheet, abilityWithId(one.statId)) + proficiency
  }, 0)

export function grantedBy(item: Data): Data[] {
  const dormant = at(item, 'definition.canAttune') === true && item.isAttuned !== true
  return list(at(item, 'definition.grantedModifiers'))
    .map(data)
    .filter(({ requiresAttunement }) => !dormant || requiresAttunement === false)
}

function classOf(stored: Data): CharacterClass {
  const [main, sub] = [data(stored.definition), data(stored.subclassDefinition)]
  const features = [...list(stored.classFeatures).map((one) => at(one, 'definition')), ...list(sub.classFeatures)]
  const given = Object.entries(main).filter(([, value]) => value !== null && value !== false)
  return {
    name: str(main.name),
    level: num(stored.level) ?? 1,
    definition: { ...sub, ...Object.fromEntries(given) },
    features: features.map(data),
    stored,
  }
}

const grantorOf = (classes: CharacterClass[], { componentId }: Data) =>
  classes.find(({ features }) => features.some(({ id }) => id === componentId))

/** The file keeps modifiers of levels that were taken back, and a second class's saving throws. */
function isInForce(modifier: Data, classes: CharacterClass[]): boolean {
  const grantor = grantorOf(classes, modifier)
  const needed = num(grantor?.features.find(({ id }) => id === modifier.componentId)?.requiredLevel) ?? 0
  const firstOnly = modifier.availableToMulticlass === false && grantor?.stored.isStartingClass === false
  return !grantor || (needed <= grantor.level && !firstOnly)
}

function scoreOf(stored: Data, modifiers: Data[], ability: Ability): number | undefined {
  const valueIn = (key: string) =>
    num(
      at(
        list(stored[key]).find((one) => abilityWithId(at(one, 'id')) === ability),
        'value',
      ),
    )
  const base = valueIn('stats')
  if (base === undefined) return valueIn('overrideStats')
  const subType = `${slugOf(ABILITY_NAMES[ability])}-score`
  const bonuses = modifiersOf({ modifiers }, 'bonus', subType)
  const sum = (all: Data[]) => all.reduce((total, one) => total + amountOf(one), 0)
  const raised = modifiersOf({ modifiers }, 'bonus', 'ability-score-maximum').filter(
    ({ statId }) => abilityWithId(statId) === ability,
  )
  const caps = bonuses.map(({ restriction }) => Number(/maximum\D{1,12}(\d+)/i.exec(str(restriction))?.[1] ?? 0))
  const grown = Math.min(base + sum(bonuses), Math.max(base, 20 + sum(raised), ...caps)) + (valueIn('bonusStats') ?? 0)
  return valueIn('overrideStats') || Math.max(grown, ...modifiersOf({ modifiers }, 'set', subType).map(amountOf))
}

export function sheetOf(stored: Data): Sheet {
  const classes = list(stored.classes).map(data).map(classOf)
  const level = classes.reduce((sum, one) => sum + one.level, 0)
  const equipped = list(stored.inventory)
    .map(data)
    .filter((item) => item.equipped === true)
  const from = (origin: string) => list(at(stored.modifiers, origin)).map(data)
  const modifiers = [
    ...['race', 'background', 'feat'].flatMap(from),
    ...from('class').filter((modifier) => isInForce(modifier, classes)),
    ...equipped.filter((item) => at(item, 'definition.isConsumable') !== true).flatMap(grantedBy),
  ]
  const scores = byAbility((ability) => scoreOf(stored, modifiers, ability))
  return { stored, classes, level, proficiency: proficiencyFor(level), equipped, modifiers, scores }
}

/** `baseHitPoints` is the dice alone. */
export function hitPointsOf(sheet: Sheet): number {
  const { stored, classes, level } = sheet
  const perLevel = modifiersOf(sheet, 'bonus', 'hit-points-per-level').reduce(
    (sum, one) => sum + amountOf(one) * (grantorOf(classes, one)?.level ?? level),
    0,
  )
  const rolled = (num(stored.baseHitPoints) ?? 0) + level * modOf(sheet, 'con') + perLevel
  return num(stored.overrideHitPoints) || rolled + (num(stored.bonusHitPoints) ?? 0)
}

export function wornBy({ equipped }: Sheet) {
  const pieces = equipped
    .map((item) => data(item.definition))
    .filter(({ filterType }) => filterType === 'Armor')
    .sort((one, other) => (num(other.armorClass) ?? 0) - (num(one.armorClass) ?? 0))
  const armor = pieces.find(({ armorTypeId }) => armorTypeId !== ARMOR_TYPE.shield)
  const shield = pieces.find(({ armorTypeId }) => armorTypeId === ARMOR_TYPE.shield)
  return { armor, shield, heavy: armor?.armorTypeId === ARMOR_TYPE.heavy }
}

export function armorOf(sheet: Sheet): { ac: number; note: string; maxDex?: number } {
  const { armor, shield, heavy } = wornBy(sheet)
  const dex = modOf(sheet, 'dex')
  const set = (subType: string) => modifiersOf(sheet, 'set', subType)
  let maxDex: number | undefined
  let base: number
  if (armor) {
    if (heavy) maxDex = 0
    else if (armor.armorTypeId === ARMOR_TYPE.medium)
      maxDex = Math.max(2, ...set('ac-max-dex-armored-modifier').map(amountOf))
    base =
      (num(armor.armorClass) ?? 10) + (heavy ? 0 : Math.min(dex, maxDex ?? dex)) + bonusTo(sheet, 'armored-armor-class')
  } else {
    if (modifiersOf(sheet, 'ignore', 'unarmored-dex-ac-bonus').length > 0) maxDex = 0
    const defenses = set('unarmored-armor-class').map((one) => amountOf(one) + modOf(sheet, abilityWithId(one.statId)))
    const bare = 10 + (maxDex === 0 ? 0 : dex) + Math.max(0, ...defenses)
    base =
      Math.max(bare, ...set('minimum-base-armor').map(amountOf)) +
      (shield ? 0 : bonusTo(sheet, 'unarmored-armor-class'))
  }
  const byHand = (typeId: number) => num(customValue(sheet, typeId)) ?? 0
  const extras =
    (num(shield?.armorClass) ?? 0) + bonusTo(sheet, 'armor-class') + byHand(CUSTOM.acMagic) + byHand(CUSTOM.acOther)
  return { ac: byHand(CUSTOM.ac) || base + extras, note: joined([armor?.name, shield?.name]).toLowerCase(), maxDex }
}

/** What training adds to a check or a save. `wider` names the kinds of roll that it is one of. */
export function trainingIn(sheet: Sheet, subType: string, wider: string[]): number {
  const has = (type: string) => modifiersOf(sheet, type, subType, ...wider).length > 0
  const { proficiency } = sheet
  const degrees = [
    ['expertise', 2 * proficiency],
    ['proficiency', proficiency],
    ['half-proficiency-round-up', Math.ceil(proficiency / 2)],
    ['half-proficiency', Math.floor(proficiency / 2)],
  ] as const
  return (degrees.find(([type]) => has(type))?.[1] ?? 0) + bonusTo(sheet, subType, ...wider)
}
