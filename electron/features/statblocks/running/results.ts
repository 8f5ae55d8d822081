// Applying what an activity came to for one target. All that follows its damage names that hit as its cause.
import type { Result, ResultOf } from '../../../../shared/activity'
import { ABILITY_NAMES, type Id } from '../../../../shared/basics'
import type { Change } from '../../../../shared/effects'
import { applyDefenses } from '../../../core/combat/damage'
import { giveTempHp, heal, isHurt, setHp } from '../../../core/combat/health'
import { setExhaustion } from '../../../core/combat/healthCommands'
import { strike } from '../../../core/combat/hits'
import { addStatus } from '../../../core/creatures/statuses'
import { carryOut } from '../../../core/engine/engine'
import type { Game } from '../../../core/engine/game'
import type { Exposure, Hit } from '../../../core/engine/hooks'
import type { CreatureHook } from '../../../core/engine/rule'
import type { Creature } from '../../../core/engine/state'
import { statBlocks } from '../rule'
import { amountsFor, valueOf, type Amount } from './amounts'
import { giveCondition, giveImmunity } from './lasting'
import { leaveToGm } from './manual'
import { resultsFor } from './requirements'
import { isRanged, isWeapon, stillThere, type Landing, type Totals, type Use } from './use'

/** What a hit did beyond its target's hit points and conditions, for taking it back. */
const gained = statBlocks.event<{ hp?: number; exhaustion?: number }>('gained', { gm: () => undefined })

export const takeBackGains: CreatureHook<'takenBack'> = (game, target, { caused }) => {
  for (const event of caused) {
    const { hp, exhaustion } = gained.read(event) ?? {}
    const creature = stillThere(game, event.who)
    if (!creature) continue
    if (exhaustion) setExhaustion(game, creature, creature.exhaustion - exhaustion)
    if (hp && creature.id !== target.id && creature.hp > 0) setHp(game, creature, Math.max(1, creature.hp - hp))
  }
}

function healBy(game: Game, creature: Creature, amount: number, source: string, aim?: Id): void {
  const before = creature.hp
  heal(game, creature, amount, { source, aim })
  gained.emit(game, creature, { hp: creature.hp - before })
}

/** One result on its way to a target. `value` is what its dice came to. */
interface Applying {
  game: Game
  use: Use
  landing: Landing
  target: Creature
  value: number
  hit?: Hit
}

function cutMaximum({ game, use, target, value, hit = use.blow }: Applying, result: ResultOf<'cutMaximum'>): void {
  const { dice, damageType, untilLongRest, lethal, healsUser } = result
  const parts = hit?.parts.filter(({ type }) => !damageType || type === damageType) ?? []
  const cut = dice ? value : applyDefenses({ ...hit, parts }, target, game).taken
  if (cut <= 0) return
  addStatus(game, target, {
    name: 'Drained',
    source: use.title,
    changes: [{ kind: 'maxHp', by: -cut, lethal }],
    endsOnRest: untilLongRest ? 'long' : undefined,
    secret: game.newId('tag:'),
  })
  const user = healsUser ? stillThere(game, use.user) : undefined
  if (user && !user.dead && isHurt(user, game)) healBy(game, user, cut, use.name)
}

function lowerScore({ game, use, target, value }: Applying, { ability, drain, untilRest }: ResultOf<'abilityDamage'>) {
  if (value < 1) return
  const kind = drain ? 'drain' : 'damage'
  if (!untilRest)
    return carryOut(game, {
      type: 'abilityLoss.deal',
      creatures: [target.id],
      ability,
      kind,
      dice: String(value),
      source: use.title,
    })
  const changes: Change[] = [{ kind: 'score', ability, by: -value }]
  const name = `Drained of ${ABILITY_NAMES[ability]}`
  addStatus(game, target, { name, source: use.title, changes, endsOnRest: 'short', secret: game.newId('tag:') })
}

function expose({ game, use, target }: Applying, { hazard, level }: ResultOf<'exposure'>): void {
  const exposure: Exposure = { hazard, level, handled: false }
  game.fireCreature('exposed', target, exposure)
  if (!exposure.handled) leaveToGm(game, target, use.title, `Is exposed to ${level ? `${level} ` : ''}${hazard}.`)
}

function apply(applying: Applying, result: Result): void {
  const { game, use, landing, target, value } = applying
  switch (result.kind) {
    case 'damage':
    case 'feature':
      return
    case 'heal': {
      const whom = result.whose === 'user' ? stillThere(game, use.user) : target
      if (whom && result.temporary) giveTempHp(game, whom, value)
      else if (whom) healBy(game, whom, value, use.name, whom === target ? landing.aim : undefined)
      return
    }
    case 'condition':
      return giveCondition(game, use, target, result, value)
    case 'cutMaximum':
      return cutMaximum(applying, result)
    case 'abilityDamage':
      return lowerScore(applying, result)
    case 'negativeLevels':
      if (!game.book.edition.hasOtherHarm)
        return leaveToGm(game, target, use.title, `Negative levels: ${result.levels}.`)
      return carryOut(game, {
        type: 'negativeLevels.add',
        creatures: [target.id],
        levels: result.levels,
        dc: result.dc,
      })
    case 'exhaustion': {
      const before = target.exhaustion
      setExhaustion(game, target, before + result.levels)
      return void gained.emit(game, target, { exhaustion: target.exhaustion - before })
    }
    case 'immunity':
      return giveImmunity(game, target, use, result.seconds)
    case 'exposure':
      return expose(applying, result)
    case 'manual':
      return leaveToGm(game, target, use.title, result.text)
  }
}

function hitOf(game: Game, use: Use, landing: Landing, amounts: Amount[], totals: Totals): Hit | undefined {
  const { attack, save } = use.activity
  const isOfSave = !landing.outcomes.includes('use')
  const least = attack && !isOfSave ? game.book.edition.leastDamage : 0
  const parts = amounts.flatMap((amount) => {
    const floor = amount.result ? least : -Infinity
    return amount.damage ? { ...amount.damage, amount: Math.max(floor, valueOf(amount, totals)) } : []
  })
  if (parts.length === 0) return undefined
  const isMagical = !!use.spell || attack?.spell || (isOfSave && save?.tags?.includes('magic'))
  const isForHalf = isOfSave && !!save?.half
  return {
    parts,
    attacker: use.user in game.state.creatures ? use.user : undefined,
    critical: landing.critical,
    weapon: (use.byWeapon ?? isWeapon(use)) && !isOfSave,
    melee: !!attack && !isOfSave && !isRanged(use),
    saved: isForHalf && landing.outcomes.includes('success'),
    halvedBy: isForHalf ? save.ability : undefined,
    aim: landing.aim,
    qualities: [...(use.qualities ?? []), ...(attack?.qualities ?? []), ...(isMagical ? ['magical'] : [])],
    source: use.name,
    landed: attack && !isOfSave ? { use, landing, totals } : undefined,
    rider: game.cause !== undefined || undefined,
  }
}

/** `then` is for what takes further rolls, as part of the same hit. */
export function land(game: Game, use: Use, landing: Landing, totals: Totals, then: (use: Use) => void): void {
  const target = stillThere(game, landing.creature)
  if (!target) return
  const amounts = amountsFor(game, use, landing)
  const hit = hitOf(game, use, landing, amounts, totals)
  const followUp = () => {
    for (const result of resultsFor(use, landing, game)) {
      const amount = amounts.find((one) => one.result === result)
      apply({ game, use, landing, target, hit, value: amount ? valueOf(amount, totals) : 0 }, result)
    }
    then(hit?.landed ? { ...use, blow: { ...hit, landed: undefined } } : use)
  }
  if (hit) strike(game, target, hit, followUp)
  else followUp()
}
