// From a legendary or lair action that was chosen on its card, on to its targets.
import type { Id } from '../../../shared/basics'
import type { Feature } from '../../../shared/statblock'
import { areFoes } from '../../../shared/views/gm'
import { bareName } from '../../../shared/words'
import { blockOf, atTable, isPresent } from '../../core/creatures/roster'
import { carryOut } from '../../core/engine/engine'
import type { Game } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { featureLinked, linkIn, readingFor, struckOutBy, type FeatureLink } from './features'
import { needsTargets } from './plan'
import { statBlocks } from './rule'

/** More than this many foes are ticked, like the targets of an area. */
const MOST_BUTTONS = 8

const aiming = statBlocks.offer<FeatureLink>('aiming', {
  stands: (creature, link, world) => {
    const feature = featureLinked(creature, link, world)
    return !!feature && !struckOutBy(creature, feature, world)
  },
  run: (game, creature, { choice, picked }, link) => useOn(game, creature, link, choice === 'use' ? picked : [choice]),
})

function useOn(game: Game, { id }: Creature, link: FeatureLink, targets: Id[]): void {
  carryOut(game, { type: 'feature.use', creature: id, ...link, targets: targets.map((creature) => ({ creature })) })
}

export const withdrawAiming = (game: Game, owner: Creature): void =>
  aiming.withdraw(game, ({ creature }) => creature === owner.id)

/** Goes on from the choice of a feature to its targets, unless they came with it. */
export function aim(game: Game, creature: Creature, feature: Feature, picked: Id[]): void {
  const { activities, routines } = readingFor(creature, feature, game)
  const [first] = activities
  if (!first && routines.length === 0) return
  const link = linkIn(blockOf(creature, game), feature)
  if (picked.length > 0 || (first && !needsTargets(first))) return useOn(game, creature, link, picked)
  const foes = atTable(game).filter((one) => isPresent(one) && areFoes(one, creature))
  const isOneClick = !first?.area && foes.length > 0 && foes.length <= MOST_BUTTONS
  const choices = isOneClick ? foes.map(({ id, name }) => ({ id, label: name })) : [{ id: 'use', label: 'Use it' }]
  const name = bareName(feature.name) || 'Lair action'
  const offer = { why: name, text: `${name}: on whom?`, choices, picked: isOneClick ? undefined : [], thisTurn: true }
  aiming.ask(game, creature, offer, link)
}
