// Traits that answer a hit. The hit lands first, so that play never waits for a player who lets it stand.
import { jsonCopy, sumBy } from '../../../shared/collections'
import { setHp } from '../../core/combat/health'
import { strike } from '../../core/combat/hits'
import { ofKind } from '../../core/creatures/effects'
import { inFight } from '../../core/creatures/roster'
import { carryOut } from '../../core/engine/engine'
import type { Game, World } from '../../core/engine/game'
import type { Hit, Struck } from '../../core/engine/hooks'
import type { CreatureHook } from '../../core/engine/rule'
import type { Creature } from '../../core/engine/state'
import { leftOf, spend } from '../statblocks/counters'
import { landAgain } from '../statblocks/running/rolling'
import { REACTION } from '../statblocks/uses'
import type { BuiltInTrait } from './catalog'
import { characters } from './rule'
import { counterFor, traitsHeld } from './traits'

const answering = (creature: Creature, how: BuiltInTrait['answers'], world: World) =>
  traitsHeld(creature, world).find(({ trait }) => trait.answers === how)

/** Both hold only while one command runs: hits that came when their target could react, and who is dodging now. */
const seenComing = new WeakSet<Hit>()
const dodging = new WeakMap<Game, { creature: string; name: string }>()

/** The whole is halved and rounded down, and not each part. */
function halve(hit: Hit, name: string): void {
  let [whole, given] = [0, 0]
  hit.parts = hit.parts.map(({ amount, type, nonlethal }) => {
    whole += amount
    const share = Math.floor(whole / 2) - given
    given += share
    return { amount: share, type, nonlethal }
  })
  hit.source = [hit.source, `${whole} halved by ${name}`].filter(Boolean).join(', ')
}

const isAttack = ({ attacker, weapon, landed, rider, rule }: Hit, target: Creature) =>
  !!attacker && attacker !== target.id && !rider && !rule && (!!weapon || !!landed)

export const watchHit: CreatureHook<'striking'> = (game, target, hit) => {
  const dodge = dodging.get(game)
  if (dodge?.creature === target.id) {
    dodging.delete(game)
    return halve(hit, dodge.name)
  }
  if (!answering(target, 'halve', game) || !isAttack(hit, target)) return
  const { has, effects } = game.sheet(target)
  const attacker = game.state.creatures[hit.attacker ?? '']
  const sees = !has.has('blinded') && !!attacker && !game.sheet(attacker).has.has('invisible')
  if (sees && !has.has('incapacitated') && ofKind(effects, 'noReactions').length === 0) seenComing.add(hit)
}

/** When the hit came. Once that moment has gone by, so has the offer. */
type Moment = { clock: number; session: number }
const momentOf = ({ state: { clock, session } }: World): Moment => ({ clock, session })
const isNow = ({ clock, session }: Moment, { state }: World) => clock === state.clock && session === state.session

const dodge = characters.offer<Moment & { hit: Hit; event: number; name: string }>('dodge', {
  stands: (creature, moment, world) => leftOf(creature, REACTION) > 0 && isNow(moment, world),
  run: (game, creature, _, { hit, event, name }) =>
    // The halved hit stands by itself, and is no part of the one that it replaces.
    game.within({ card: game.card }, () => {
      carryOut(game, { type: 'hit.takeBack', event })
      if (inFight(game)) spend(game, creature, REACTION, 1, name)
      dodging.set(game, { creature: creature.id, name })
      const attacker = hit.attacker && hit.attacker in game.state.creatures ? hit.attacker : undefined
      if (hit.landed) landAgain(game, hit.landed)
      else strike(game, creature, { ...hit, attacker })
      dodging.delete(game)
    }),
})

function offerDodge(game: Game, creature: Creature, { hit, event }: Struck): void {
  const name = seenComing.has(hit) ? answering(creature, 'halve', game)?.trait.name : undefined
  if (!name || leftOf(creature, REACTION) === 0) return
  const whole = sumBy(hit.parts, ({ amount }) => amount)
  const choices = [{ id: 'halve', label: `Halve it to ${Math.floor(whole / 2)}` }]
  const text = `${name} against ${hit.source ? `${hit.source}, ` : ''}${whole} damage?`
  const kept = jsonCopy(hit)
  dodge.ask(
    game,
    creature,
    { why: name, text, choices, thisTurn: true, stacks: true, afterDeath: true },
    { hit: kept, event, name, ...momentOf(game) },
  )
}

function lastStand(creature: Creature, world: World) {
  const held = answering(creature, 'stayUp', world)
  const counter = held && counterFor(held)
  return counter && leftOf(creature, counter) > 0 ? counter : undefined
}

const stayUp = characters.offer<Moment>('stayUp', {
  stands: (creature, moment, world) => creature.hp <= 0 && !!lastStand(creature, world) && isNow(moment, world),
  run: (game, creature) => {
    const counter = lastStand(creature, game)
    if (counter) spend(game, creature, counter)
    setHp(game, creature, 1)
  },
})

function offerToStayUp(game: Game, creature: Creature, { dropped }: Struck): void {
  const counter = dropped ? lastStand(creature, game) : undefined
  if (!counter) return
  const choices = [{ id: 'stay', label: 'Stay at 1 hit point' }]
  stayUp.ask(game, creature, { why: counter.label, text: `${counter.label}?`, choices }, momentOf(game))
}

export const offerAnswers: CreatureHook<'reeling'> = (game, creature, struck) => {
  offerDodge(game, creature, struck)
  offerToStayUp(game, creature, struck)
}
