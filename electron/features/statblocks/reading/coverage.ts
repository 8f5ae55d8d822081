// Whether a feature's attack or save was read with all its damage and conditions.
import type { Activity, Reading } from '../../../../shared/activity'
import type { Feature, StatBlock } from '../../../../shared/statblock'
import { readingOf } from '.'
import { ABILITY, CONDITION, DAMAGE_TYPE } from './vocabulary'

const ATTACK = /\battack(?: roll)? ?: ?[+\-−–]? ?\d|[+\-−–]\d+ (?:melee|ranged)\b|\d to hit, ?(?:reach|range)/i
const SAVE = new RegExp(
  String.raw`\bDC ?\d+ ${ABILITY}(?: or \w+)? sav|${ABILITY} saving throw: ?DC|\b(?:Fortitude|Reflex|Will)(?: \w+)? \(?DC \d`,
  'i',
)
const DAMAGE = new RegExp(String.raw`\dd\d[^.]{0,25}\b(?:damage|${DAMAGE_TYPE}|${ABILITY})|\(\d+d\d`, 'i')
const GIVES_CONDITION = new RegExp(
  String.raw`(?<!\b(?:if|while|unless|until|that)\b[^.,]{0,50})\b(?:is|be|becomes?|falls?|has the|knocked|but|and) (?:also |instead )?${CONDITION}`,
  'i',
)

export const leftToGm = ({ activities, unread }: Reading): string[] => [
  ...activities.flatMap(({ results }) => results.flatMap((result) => (result.kind === 'manual' ? [result.text] : []))),
  ...unread,
]

const isBare = ({ results }: Activity) => results.every(({ kind }) => kind === 'manual')

/**
 * - `none`: its text has no attack or save.
 * - `whole`: all of it was read.
 * - `runs`: the roll, the damage and the conditions were read, and something else is left to the GM.
 * - `part`: the roll was read, but some damage or a condition is left to the GM.
 * - `unread`: the roll was not read.
 */
export type Coverage = 'none' | 'whole' | 'runs' | 'part' | 'unread'

export function coverageOf(feature: Feature, block: StatBlock): Coverage {
  const [hasAttack, hasSave] = [ATTACK.test(feature.text), SAVE.test(feature.text)]
  if (!hasAttack && !hasSave) return 'none'
  const reading = readingOf(feature, block)
  const { activities } = reading
  if (!activities.some(({ attack, save }) => (hasAttack ? attack : save))) return 'unread'
  const left = leftToGm(reading)
  const lacksSave = hasSave && !activities.some(({ save }) => save)
  if (lacksSave || left.some((text) => DAMAGE.test(text) || GIVES_CONDITION.test(text))) return 'part'
  const halvesNothing = activities.some(
    ({ save, results }) => save?.half && !results.some(({ kind }) => kind === 'damage'),
  )
  if (halvesNothing || (activities.some(isBare) && left.length === 0)) return 'part'
  return left.length === 0 ? 'whole' : 'runs'
}

function doubtAbout(feature: Feature, block: StatBlock): string | undefined {
  const coverage = coverageOf(feature, block)
  if (coverage === 'unread') return 'its attack or save was not understood'
  if (coverage === 'part') return 'some of its damage or conditions are left for you to apply'
  if (coverage !== 'runs') return undefined
  const onlyRolls = readingOf(feature, block).activities.some(isBare)
  return onlyRolls ? 'a roll is made, but its whole effect is left for you to apply' : undefined
}

/** For the importer: a line for each feature whose attack or save will not run as it is printed. */
export const doubtsAbout = (block: StatBlock): string[] =>
  block.features.flatMap((feature) => {
    const doubt = doubtAbout(feature, block)
    return doubt ? [`${feature.name}: ${doubt}.`] : []
  })
