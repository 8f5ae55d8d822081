// What one clause can say happens to the target.
import { damageTypeCalled } from '../../../../shared/basics'
import { takeChanges } from './changes'
import { addChanges, carrier, takeCondition, takeRepeatSave } from './conditions'
import { phrase, type Cursor } from './cursor'
import { addDamage, takeDamage } from './damage'
import { add, leave, resultsOf, type Scope } from './draft'
import { takeDuration, takeEachTurn } from './durations'
import { ABILITY, abilityCalled, AMOUNT, amountOf, COUNT, countOf, DAMAGE_TYPE, USER } from './vocabulary'

type Predicate = (cursor: Cursor, scope: Scope) => boolean

const TAKES = phrase('(?:takes?|taking|suffers?) (?:an (?:extra|additional) )?|(?=\\d)')
const LOSES = phrase(`loses? ${AMOUNT} hit points`)
const CAUSE = phrase(' due to [\\w ]{1,30}$')

const damage: Predicate = (cursor, scope) => {
  const lost = cursor.take(LOSES)
  const rolls = lost ? [{ ...amountOf(lost), damageType: undefined }] : cursor.take(TAKES) && takeDamage(cursor, scope)
  const [first] = rolls ?? []
  if (!rolls || !first) return false
  const turn = takeEachTurn(cursor)
  if (!turn) {
    // Under "while poisoned", damage comes at some time that was not understood.
    if (lost || scope.holder || scope.lasts) return false
    addDamage(scope, rolls)
    return true
  }
  const condition = carrier(scope)
  if (rolls.length > 1 || condition.ongoing) return false
  condition.ongoing = { dice: first.dice, average: first.average, damageType: first.damageType, ...turn }
  cursor.take(CAUSE)
  return true
}

const HALF = phrase(
  `(?:takes? )?(?:only )?half (?:as much|of the|the|that)? ?(?<type>${DAMAGE_TYPE})? ?(?:damage)?(?: only| instead)?(?<! )`,
)

const half: Predicate = (cursor, { draft, on }) => {
  const found = on === 'success' && cursor.take(HALF)
  const dealt = resultsOf(draft, 'damage').filter((one) => one.on === 'failure')
  if (!found || !draft.activity.save || dealt.length === 0) return false
  if (found.type && dealt.some((one) => one.damageType !== damageTypeCalled(found.type))) return false
  draft.activity.save.half = true
  return true
}

const SPARED = phrase("(?:isn't|is not|aren't) (?:(?! and |,).)+|suffers no other effects?|takes no damage")
const spared: Predicate = (cursor, { on }) => on === 'success' && !!cursor.take(SPARED)

const CUT = phrase(
  `(?:(?:ha(?:s|ve) )?its|the (?:target|creature)'s) hit point maximum (?:is reduced|reduced|decreases) by ` +
    `(?:an amount equal to the (?<type>${DAMAGE_TYPE} )?damage (?:taken|dealt)|${AMOUNT})` +
    `(?<heals>, and ${USER} regains hit points equal to that amount)?`,
)

const cutMaximum: Predicate = (cursor, scope) => {
  const cut = !scope.holder && cursor.take(CUT)
  if (!cut) return false
  const dice = amountOf(cut).dice || undefined
  add(scope, {
    kind: 'cutMaximum',
    dice,
    damageType: damageTypeCalled(cut.type?.trim()),
    healsUser: cut.heals ? true : undefined,
  })
  return true
}

const SCORE_FALLS = phrase(`(?:its|the target's) (?<ability>${ABILITY}) score (?:is reduced|decreases) by ${AMOUNT}`)
const SCORE_DAMAGE = phrase(
  `(?:takes? )?${AMOUNT} (?:points? of )?(?:temporary |permanent (?=\\w+ drain))?(?<ability>${ABILITY})(?: (?<kind>damage|drain))?`,
)

export const abilityDamage: Predicate = (cursor, scope) => {
  const found = !scope.holder && (cursor.take(SCORE_FALLS) ?? cursor.take(SCORE_DAMAGE))
  if (!found) return false
  const drain = /drain/i.test(found.kind ?? '') || undefined
  add(scope, { kind: 'abilityDamage', ability: abilityCalled(found.ability), dice: amountOf(found).dice, drain })
  return true
}

const LEVELS = phrase(
  `(?:gains?|suffers?|takes?) (?<count>${COUNT}) (?:(?<negative>negative levels?)|levels? of exhaustion|exhaustion levels?)`,
)

const levels: Predicate = (cursor, scope) => {
  const found = !scope.holder && cursor.take(LEVELS)
  if (found) add(scope, { kind: found.negative ? 'negativeLevels' : 'exhaustion', levels: countOf(found.count) })
  return !!found
}

const IMMUNE = phrase(
  String.raw`(?:is immune to|cannot be affected again by|can't be affected again by) (?:the same|that same|this|the|that) (?:[\w' -]{1,60}?)(?<others> of all [\w ()]{1,50}?)?(?= for )`,
)

/** After an attack, it is immunity to the save alone, which the data cannot say. */
const immunity: Predicate = (cursor, scope) => {
  const found = !scope.draft.activity.attack && scope.on === 'success' && cursor.take(IMMUNE)
  const seconds = found && takeDuration(cursor)?.seconds
  if (!found || !seconds) return false
  add(scope, { kind: 'immunity', seconds })
  if (found.others) leave(scope.draft, scope.on, `it is also immune to that${found.others}`)
  return true
}

const EXPOSED = phrase(
  '(?:is|are|be|becomes?) exposed to (?!the |an? )(?:(?<level>(?:very )?[a-z]+) (?!and|for|if|until))?(?<hazard>[a-z]+)',
)

const exposure: Predicate = (cursor, scope) => {
  const { level, hazard } = (!scope.holder && cursor.take(EXPOSED)) || {}
  if (hazard) add(scope, { kind: 'exposure', hazard: hazard.toLowerCase(), level: level?.toLowerCase() })
  return !!hazard
}

const REGAINS = phrase(`(?:magically )?(?:regains ${AMOUNT} hit points)`)
const GAINS_TEMPORARY = phrase(`gains ${AMOUNT} temporary hit points`)

const healing: Predicate = (cursor, scope) => {
  const start = cursor.place
  const temporary = cursor.take(GAINS_TEMPORARY)
  const found = temporary ?? cursor.take(REGAINS)
  if (!found || scope.holder) return false
  add(scope, { kind: 'heal', ...amountOf(found), temporary: temporary && true, at: cursor.span(start) })
  return true
}

const changes: Predicate = (cursor, scope) => {
  const found = takeChanges(cursor)
  if (found) addChanges(scope, found)
  return !!found
}

export const PREDICATES: Predicate[] = [
  half,
  spared,
  abilityDamage,
  damage,
  takeCondition,
  takeRepeatSave,
  cutMaximum,
  levels,
  immunity,
  exposure,
  healing,
  changes,
]
