// A D&D Beyond character, as its character service gives it.
import { ABILITIES, ABILITY_NAMES, byAbility, damageTypeCalled, SKILLS } from '../../../../shared/basics'
import { capital, plusMinus } from '../../../../shared/words'
import { CONDITION_WORDS } from '../../build/defenses'
import { at, bracketed, data, joined, list, num, str, type Data } from '../../data'
import { newDraft, type Draft } from '../../draft'
import { SENSES, speedText } from '../keyed'
import { classesOf } from './classes'
import { featureNames, spellcastingOf, weaponsOf } from './features'
import {
  amountOf,
  armorOf,
  bonusTo,
  hitPointsOf,
  modifiersOf,
  modOf,
  sheetOf,
  slugOf,
  trainingIn,
  wornBy,
  type Sheet,
} from './sheet'

const ALIGNMENTS = ['good', 'neutral', 'evil']
  .flatMap((moral) => ['lawful', 'neutral', 'chaotic'].map((order) => `${order} ${moral}`))
  .with(4, 'neutral')
/** By `sizeId`. */
const SIZES = ['', '', 'tiny', 'small', 'medium', 'large', 'huge', 'gargantuan']
/** In the order of `movementId`. */
const WAYS = { walk: 'walking', burrow: 'burrowing', climb: 'climbing', fly: 'flying', swim: 'swimming' }
const CONDITION = new RegExp(`^(?:${CONDITION_WORDS})$`)
/** The `typeId`s of skills, saves, passive scores and base armor that a player has changed by hand. */
const NOT_APPLIED = [4, 5, 6, 7, 23, 24, 25, 26, 27, 28, 38, 39, 40, 41]

function speedsOf(sheet: Sheet): Data {
  const { armor, shield, heavy } = wornBy(sheet)
  const unburdened = sheet.modifiers.filter(
    ({ type, subType, restriction }) =>
      type === 'bonus' && subType === 'speed' && /heavy armor/i.test(str(restriction)),
  )
  const faster =
    bonusTo(sheet, 'speed') +
    (heavy ? 0 : unburdened.reduce((sum, one) => sum + amountOf(one), 0)) +
    (armor || shield ? 0 : bonusTo(sheet, 'unarmored-movement'))
  const speeds: Record<string, number> = {}
  Object.entries(WAYS).forEach(([way, moving], index) => {
    const innate = modifiersOf(sheet, 'set', `innate-speed-${moving}`).map(amountOf)
    const base = Math.max(num(at(sheet.stored.race, `weightSpeeds.normal.${way}`)) ?? 0, ...innate)
    const byHand = list(sheet.stored.customSpeeds).find((speed) => at(speed, 'movementId') === index + 1)
    // A speed that is granted without a number equals the walking speed.
    const asWalking = innate.includes(0) ? (speeds.walk ?? 0) : 0
    const speed =
      num(at(byHand, 'distance')) || Math.max(base && base + faster + bonusTo(sheet, `speed-${moving}`), asWalking)
    if (speed) speeds[way] = speed
  })
  return speeds
}

function sensesText(sheet: Sheet): string {
  return joined(
    SENSES.map((sense) => {
      const ranges = ['set-base', 'sense'].flatMap((type) => modifiersOf(sheet, type, sense)).map(amountOf)
      return ranges.some(Boolean) && `${sense} ${Math.max(...ranges)} ft.`
    }),
  )
}

function kindText({ stored, classes, modifiers }: Sheet): string {
  const race = data(stored.race)
  const chosen = modifiers.find(({ type }) => type === 'size')?.subType
  const size = str(chosen) || str(race.size) || SIZES[num(race.sizeId) ?? 0] || 'medium'
  const tags = joined([race.fullName, ...classes.map(({ name, level }) => `${name} ${level}`)]).replace(/[()]/g, '')
  return joined([capital(size), 'humanoid', bracketed(tags)], ' ')
}

export function readBeyond(stored: Data): Draft {
  const sheet = sheetOf(stored)
  const { ac, note, maxDex } = armorOf(sheet)
  const checksOf = (ability: keyof typeof ABILITY_NAMES) => [
    'ability-checks',
    `${slugOf(ABILITY_NAMES[ability])}-ability-checks`,
  ]
  const saves = ABILITIES.map((ability) => {
    const training = trainingIn(sheet, `${slugOf(ABILITY_NAMES[ability])}-saving-throws`, ['saving-throws'])
    return training !== 0 && `${ability} ${plusMinus(modOf(sheet, ability) + training)}`
  })
  const skills = Object.entries(SKILLS).map(([name, ability]) => {
    const training = trainingIn(sheet, slugOf(name), checksOf(ability))
    return { name, training, bonus: modOf(sheet, ability) + training }
  })
  const perception = skills.find(({ name }) => name === 'perception')?.bonus ?? 0
  const initiative = trainingIn(sheet, 'initiative', checksOf('dex'))
  const granted = (type: string) => [...new Set(modifiersOf(sheet, type).map(({ subType }) => str(subType)))]
  const damageTypes = (type: string) => joined(granted(type).filter((one) => damageTypeCalled(one)))

  const draft = newDraft(str(stored.name), {
    kind: kindText(sheet),
    alignment: ALIGNMENTS[(num(stored.alignmentId) ?? 0) - 1],
    source: 'D&D Beyond',
    level: str(sheet.level || ''),
    ac: joined([ac, bracketed(note)], ' '),
    hp: String(hitPointsOf(sheet)),
    speed: speedText(speedsOf(sheet)),
    initiative: initiative ? plusMinus(modOf(sheet, 'dex') + initiative) : '',
    ...byAbility((ability) => str(sheet.scores[ability])),
    saves: joined(saves),
    skills: joined(skills.map(({ name, training, bonus }) => training !== 0 && `${name} ${plusMinus(bonus)}`)),
    vulnerable: damageTypes('vulnerability'),
    resist: damageTypes('resistance'),
    immune: damageTypes('immunity'),
    conditionImmune: joined(granted('immunity').filter((one) => CONDITION.test(one))),
    senses: sensesText(sheet),
    passive: String(10 + perception + bonusTo(sheet, 'passive-perception')),
    languages: joined(
      granted('language')
        .filter((one) => !/choose/.test(one))
        .map((one) => capital(one.replaceAll('-', ' '))),
    ),
  })
  const spellcasting = spellcastingOf(sheet)
  draft.features = [...(spellcasting ? [spellcasting] : []), ...weaponsOf(sheet)]
  draft.details = [
    ...featureNames(sheet),
    { label: 'Gear', text: joined(sheet.equipped.map((item) => at(item, 'definition.name'))) },
  ]
  const byHand = list(stored.characterValues).map(data)
  if (byHand.some(({ typeId, value }) => NOT_APPLIED.includes(num(typeId) ?? 0) && value)) {
    const message =
      'Its player has changed some skills, saves or attacks by hand. Those changes are not applied: compare with the sheet.'
    draft.doubts.push({ field: 'features', message })
  }
  return { ...draft, character: true, sheet: classesOf(sheet), maxDex }
}
