// The dice that a landing needs, as they stand after critical hits, changed scores and effects.
import type { Alternative, Result, ResultOf } from '../../../../shared/activity'
import { ABILITY_NAMES, type DamageType } from '../../../../shared/basics'
import { criticalDice } from '../../../core/combat/damage'
import { unstacked } from '../../../core/creatures/stacking'
import { ofKind } from '../../../core/creatures/effects'
import { isCharacter } from '../../../core/creatures/roster'
import type { Game } from '../../../core/engine/game'
import type { Creature } from '../../../core/engine/state'
import { diceOf, diceText, meanOf } from '../../../core/rolls/dice'
import { statBlocks } from '../rule'
import { resultsFor } from './requirements'
import { damageShift } from './scores'
import { isRanged, isWeapon, type Landing, type Totals, type Use } from './use'

const isAverageOn = statBlocks.switch('average-damage', 'Monsters deal average damage', false)
export const AVERAGE_DAMAGE = `${statBlocks.id}/average-damage`

export const dealsAverage = (user: Creature | undefined, game: Game): boolean =>
  !!user && !isCharacter(user) && isAverageOn(game)

export interface Amount {
  /** Targets whose amounts have the same key share one roll. */
  key: string
  dice: string
  /** "fire damage" */
  what: string
  /** Known with no roll. */
  fixed?: number
  /** Undefined for damage that an effect adds. */
  result?: Result
  damage?: { type?: DamageType; nonlethal?: boolean }
}

export const valueOf = ({ key, fixed }: Amount, totals: Totals): number => fixed ?? totals[key] ?? 0

interface Scene {
  game: Game
  use: Use
  landing: Landing
  user: Creature | undefined
  target: Creature
}

function holds({ when, label = '' }: Alternative, { game, use, landing, user, target }: Scene): boolean {
  const isBloodied = (one?: Creature) => !!one && one.hp <= game.sheet(one).maxHp.value / 2
  const facts = {
    twoHanded: !!use.twoHanded && !isRanged(use),
    ranged: isRanged(use),
    userBloodied: isBloodied(user),
    targetBloodied: isBloodied(target),
    advantage: !!landing.advantage,
    ask: !!use.confirmed?.includes(label),
  }
  return facts[when]
}

const isAveraged = ({ game, user }: Scene) => dealsAverage(user, game)

/** `printed` is the average of `dice` as the text gives it, which now and then is not their mean. */
function averageOf(rolled: string, { dice, average }: { dice: string; average?: number }): number {
  const misprint = average === undefined ? 0 : average - meanOf(diceOf(dice))
  return Math.max(0, meanOf(diceOf(rolled)) + misprint)
}

function plainAmount(place: number | string, dice: string, what: string, average?: number): Amount {
  const { terms, flat } = diceOf(dice)
  return { key: `${place}:${dice}`, dice, what, fixed: terms.length === 0 ? flat : average }
}

type Printed = Pick<ResultOf<'damage'>, 'dice' | 'average' | 'damageType' | 'nonlethal'>

/** `isOwn` is the weapon's own damage, which comes first. */
function damageAmount(scene: Scene, place: number | string, printed: Printed, isOwn: boolean): Amount {
  const { game, use, landing, user } = scene
  let dice = diceOf(printed.dice)
  if (isOwn && user && dice.terms.length > 0)
    dice = { ...dice, flat: dice.flat + damageShift(use, user, dice.flat, game) }
  if (landing.critical) dice = criticalDice(game, dice, { isOwn, multiplier: use.activity.attack?.multiplier })
  const text = diceText(dice)
  const what = [landing.critical && 'critical', printed.damageType, 'damage'].filter(Boolean).join(' ')
  const amount = plainAmount(place, text, what, isAveraged(scene) ? averageOf(text, printed) : undefined)
  return { ...amount, damage: { type: printed.damageType, nonlethal: printed.nonlethal } }
}

function printedDamage(result: ResultOf<'damage'>, scene: Scene): Printed {
  const other = result.instead?.findLast((one) => holds(one, scene))
  const chosen = result.orTypes?.find((type) => type === scene.use.damageType)
  const { dice, average } = other ?? result
  return { dice, average, damageType: chosen ?? other?.damageType ?? result.damageType, nonlethal: result.nonlethal }
}

function amountOf(result: Result, scene: Scene): Amount | undefined {
  const { results } = scene.use.activity
  const place = results.indexOf(result)
  if (result.kind === 'damage') {
    const isOwn = result === results.find(({ kind, on }) => kind === 'damage' && on === 'hit')
    return damageAmount(scene, place, printedDamage(result, scene), isOwn)
  }
  if (result.kind === 'heal')
    return plainAmount(place, result.dice, 'healing', isAveraged(scene) ? averageOf(result.dice, result) : undefined)
  if (result.kind === 'abilityDamage') return plainAmount(place, result.dice, `${ABILITY_NAMES[result.ability]} lost`)
  if (result.kind === 'cutMaximum' && result.dice) return plainAmount(place, result.dice, 'off the maximum')
  if (result.kind === 'condition' && result.lasts?.rolled)
    return plainAmount(place, result.lasts.rolled.dice, 'how long')
  return undefined
}

/** What the user's effects, and its marks on the target, add to an attack that deals damage. */
function addedDamage(scene: Scene, ownType: DamageType | undefined): Amount[] {
  const { game, use, landing, user, target } = scene
  if (!user || !landing.outcomes.includes('hit') || landing.only !== undefined) return []
  const marks = ofKind(game.sheet(target).effects, 'marked').filter(({ by }) => by === user.id)
  const added = [...ofKind(game.sheet(user).effects, 'extraDamage'), ...marks].filter(
    ({ change }) => (!change.weapon || isWeapon(use)) && (!change.melee || !isRanged(use)),
  )
  return unstacked(added, ({ change }) => meanOf(diceOf(change.dice))).map(({ source, change }) => {
    const amount = damageAmount(scene, source, { dice: change.dice, damageType: change.type ?? ownType }, false)
    return { ...amount, what: `${amount.what} from ${source}` }
  })
}

export function amountsFor(game: Game, use: Use, landing: Landing): Amount[] {
  const target = game.state.creatures[landing.creature]
  if (!target) return []
  const scene = { game, use, landing, target, user: game.state.creatures[use.user] }
  const own = resultsFor(use, landing, game).flatMap((result) => {
    const amount = amountOf(result, scene)
    return amount ? { ...amount, result } : []
  })
  const first = own.find(({ damage }) => damage)?.damage
  return first ? [...own, ...addedDamage(scene, first.type)] : own
}
