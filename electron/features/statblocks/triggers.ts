// Traits that something sets off: death bursts, auras, and bodies that burn. They are offered, for the GM to say who is near.
import type { Activity } from '../../../shared/activity'
import type { Id } from '../../../shared/basics'
import { groupBy, oncePer } from '../../../shared/collections'
import type { Feature, StatBlock } from '../../../shared/statblock'
import { areFoes } from '../../../shared/views/gm'
import { bareName } from '../../../shared/words'
import { atTableWith, blockOf, inFight, isPresent } from '../../core/creatures/roster'
import { carryOut } from '../../core/engine/engine'
import type { Game } from '../../core/engine/game'
import type { Struck } from '../../core/engine/hooks'
import type { Creature } from '../../core/engine/state'
import { isWithin, likelyNear } from '../map/membership'
import { featureLinked, linkIn, struckOutBy, type FeatureLink } from './features'
import { needsTargets, useOfFeature } from './plan'
import { readingOf } from './reading'
import { statBlocks } from './rule'
import { isImmuneToUse } from './running/lasting'

interface Triggered {
  feature: Feature
  link: Link
  activity: Activity
}

type Link = FeatureLink & { activity: number }

const triggeredIn = oncePer((block: StatBlock): Triggered[] =>
  block.features.flatMap((feature) =>
    readingOf(feature, block).activities.flatMap((activity, place) =>
      activity.trigger ? { feature, activity, link: { ...linkIn(block, feature), activity: place } } : [],
    ),
  ),
)

function setOff(game: Game, owner: Creature, trigger: Activity['trigger']): Triggered[] {
  const block = blockOf(owner, game)
  const all = block ? triggeredIn(block) : []
  return all.filter(({ feature, activity }) => activity.trigger === trigger && !struckOutBy(owner, feature, game))
}

const nearText = ({ area }: Activity) => (area ? `within ${area.size} ft. of` : 'near')

function useOn(game: Game, owner: Id, link: Link, targets: Id[]): void {
  const user = game.state.creatures[owner]
  if (!user || !featureLinked(user, link, game)) return
  carryOut(game, { type: 'feature.use', creature: owner, ...link, targets: targets.map((creature) => ({ creature })) })
}

const whoIsNear = statBlocks.offer<Link & { alone: boolean }>('triggered', {
  run: (game, owner, { picked }, { alone, ...link }) => {
    if (alone || picked.length > 0) useOn(game, owner.id, link, picked)
  },
})

function offerAround(game: Game, owner: Creature, triggered: Triggered, picked: Id[]): void {
  const { feature, activity } = triggered
  const alone = !needsTargets(activity)
  const offer = {
    why: `${owner.name}’s ${bareName(feature.name)}`,
    text: alone ? 'Does it take effect?' : `Who is ${nearText(activity)} ${owner.name}?`,
    choices: [{ id: 'apply', label: 'Apply it' }],
    picked: alone ? undefined : picked,
    othersOnly: true,
    thisTurn: activity.trigger === 'turnStart',
    afterDeath: activity.trigger === 'death' || activity.trigger === 'struckInMelee',
  }
  game.onOwnCard(() => whoIsNear.ask(game, owner, offer, { ...triggered.link, alone }))
}

const offerOn = (trigger: Activity['trigger']) => (game: Game, owner: Creature) => {
  for (const triggered of setOff(game, owner, trigger)) {
    const { activity } = triggered
    const near = activity.area && needsTargets(activity) ? likelyNear(game, activity.area.size, owner) : []
    if (near) offerAround(game, owner, triggered, near)
  }
}

export const offerDeathBursts = offerOn('death')
export const offerAtTurnStart = offerOn('turnStart')
export const offerAtTurnEnd = offerOn('turnEnd')

export const withdrawDeathBursts = (game: Game, owner: Creature): void =>
  whoIsNear.withdraw(game, ({ creature, afterDeath }) => creature === owner.id && !!afterDeath)

/** A typed hit seldom names its attacker, who is then likely to be whoever acts. */
export function offerRetaliation(game: Game, owner: Creature, { hit }: Struck): void {
  if (!(hit.melee ?? hit.weapon)) return
  const attacker = hit.attacker ?? game.state.fight.active
  const picked = attacker && attacker !== owner.id && attacker in game.state.creatures ? [attacker] : []
  for (const triggered of setOff(game, owner, 'struckInMelee')) offerAround(game, owner, triggered, picked)
}

const startsNear = statBlocks.offer<Link>('startsNear', {
  run: (game, target, { choice }, link) => useOn(game, choice, link, [target.id]),
})

const auraBearers = atTableWith((block) =>
  triggeredIn(block).some(({ activity }) => activity.trigger === 'targetTurnStart'),
)

const MOST_CHOICES = 12

/** A pack of ghasts is one question. Its own side is left to the GM, who would otherwise be asked on every turn. */
export function offerAuras(game: Game, target: Creature): void {
  if (!inFight(game)) return
  const auras = auraBearers(game)
    .filter((one) => isPresent(one) && areFoes(one, target))
    .flatMap((owner) => setOff(game, owner, 'targetTurnStart').map((triggered) => ({ owner, ...triggered })))
    .filter(({ owner, activity: { area } }) => !area || isWithin(game, area.size, owner, target) !== false)
    .filter(({ owner, feature, link }) => {
      const use = useOfFeature(owner, feature, link.activity, game)
      return use && !isImmuneToUse(target, use)
    })
  for (const alike of groupBy(auras, ({ activity }) => activity).values()) {
    const [first] = alike
    const why = bareName(first.feature.name)
    const choices = alike.slice(0, MOST_CHOICES).map(({ owner }) => ({ id: owner.id, label: owner.name }))
    const offer = { why, text: `starts its turn ${nearText(first.activity)}:`, choices, thisTurn: true, stacks: true }
    game.onOwnCard(() => startsNear.ask(game, target, offer, first.link))
  }
}
