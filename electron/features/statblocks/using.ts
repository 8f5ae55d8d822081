// Using a stat block's feature: what it costs, and what it then does.
import type { Reading } from '../../../shared/activity'
import type { CommandOf } from '../../../shared/commands'
import { refuse } from '../../../shared/refusal'
import type { Feature } from '../../../shared/statblock'
import { areFoes } from '../../../shared/views/gm'
import { bareName, listed } from '../../../shared/words'
import { blockOf, atTable, isPresent } from '../../core/creatures/roster'
import type { Game, World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { withdrawAiming } from './aiming'
import { payFor } from './counters'
import { featureLinked, linkIn, readingFor, refuseIfStruckOut, type FeatureLink } from './features'
import { needsTargets, slotsOf, useOfFeature } from './plan'
import { statBlocks } from './rule'
import { leaveToGm } from './running/manual'
import { useActivities } from './running/steps'
import type { Step, Use } from './running/use'
import { traitOf } from './traits'

type Command = CommandOf<'feature.use'>
type Planned = NonNullable<Command['attacks']>[number]

const usedOn = statBlocks.event<{ name: string; targets: string[] }>('usedOn', {
  gm: ({ name, targets }, names) => {
    const whom = targets.length > 6 ? `${targets.length} creatures` : listed(targets.map(names.name))
    return `${names.who} used ${name}${whom && ` on ${whom}`}`
  },
})

/** With no map, only the GM can see whether that ally is beside the target. */
export function mayHavePackTactics(user: Creature, world: World): boolean {
  const isAlly = (one: Creature) => one.id !== user.id && !areFoes(one, user)
  return (
    !!traitOf(user, 'packTactics', world) && atTable(world).some((one) => isAlly(one) && isPresent(one) && one.hp > 0)
  )
}

/** Several targets share a multiattack's attacks out in turn. */
function planOf(game: Game, user: Creature, feature: Feature, { routines }: Reading, command: Command): Planned[] {
  const { targets, activity, iterative, routine: way = 0 } = command
  if (command.attacks) return command.attacks
  if (activity !== undefined || routines.length === 0)
    return [{ ...linkIn(blockOf(user, game), feature), activity, iterative, targets }]
  const routine = routines[way] ?? refuse(`${bareName(feature.name)} has no such way.`)
  const choices = slotsOf(user, routine, game).flatMap(({ choices: [first], optional }) =>
    first && !optional ? first : [],
  )
  if (choices.length === 0) refuse(`${user.name} has nothing left for its ${bareName(feature.name)}.`)
  let made = 0
  return choices.map((choice) => {
    const part = featureLinked(user, choice, game)
    const isAttack = part && useOfFeature(user, part, choice.activity ?? 0, game)?.activity.attack
    return { ...choice, targets: isAttack ? [targets[made++ % targets.length] ?? []].flat() : targets }
  })
}

function hintAt(game: Game, user: Creature, { activity, confirmed, packTactics, edge }: Use): void {
  if (activity.attack && packTactics === undefined && !edge && mayHavePackTactics(user, game))
    game.notice(`${user.name} has Pack Tactics. Add “pack” if an ally is within 5 feet of the target.`)
  const others = activity.results.flatMap((result) => (result.kind === 'damage' && result.instead) || [])
  for (const { when, label = '', dice } of others)
    if (when === 'ask' && !confirmed) game.notice(`It deals ${dice} instead if ${label}.`)
}

function stepOf(game: Game, user: Creature, feature: Feature, planned: Planned, { rulings }: Command): Step {
  const printed = useOfFeature(user, feature, planned.activity ?? 0, game, planned.iterative)
  const use = { ...(printed ?? refuse(`${bareName(feature.name)} has no such part.`)), ...rulings }
  if (planned.targets.length === 0 && needsTargets(use.activity)) refuse(`Say whom ${use.name} is for, such as @jim.`)
  hintAt(game, user, use)
  return { use, targets: planned.targets }
}

function announce(game: Game, user: Creature, feature: Feature, steps: Step[]): void {
  const targets = [...new Set(steps.flatMap((step) => step.targets.map(({ creature }) => creature)))]
  const [only] = steps
  const name = steps.length === 1 && only?.use.activity.name ? only.use.name : bareName(feature.name) || 'its lair'
  usedOn.emit(game, user, { name, targets: game.creatures(targets).map(({ id }) => id) })
}

function featureOf(game: Game, user: Creature, link: FeatureLink): Feature {
  const feature = featureLinked(user, link, game) ?? refuse(`${user.name} has no “${link.feature}”.`)
  refuseIfStruckOut(user, feature, game)
  return feature
}

statBlocks.command('feature.pay', (game, command) => {
  const user = game.creature(command.creature)
  const feature = featureOf(game, user, command)
  announce(game, user, feature, [])
  payFor(game, user, feature)
})

statBlocks.command('feature.use', (game, command) => {
  const user = game.creature(command.creature)
  const feature = featureOf(game, user, command)
  const reading = readingFor(user, feature, game)
  if (feature.section !== 'trait' && game.sheet(user).has.has('incapacitated'))
    game.notice(`${user.name} is incapacitated.`)
  if (feature.section !== 'trait' && user.dead) refuse(`${user.name} is dead, and cannot act.`)

  const runs = reading.activities.length + reading.routines.length > 0
  const parts = runs
    ? planOf(game, user, feature, reading, command).map((one) => ({ one, of: featureOf(game, user, one) }))
    : []
  const steps = parts.map(({ one, of }) => stepOf(game, user, of, one, command))
  const all = [...new Set([feature, ...parts.map(({ of }) => of)])]
  game.card ??= game.newId('k')
  withdrawAiming(game, user)
  announce(game, user, feature, steps)
  for (const one of all) {
    payFor(game, user, one, { isPart: one !== feature })
    const unread = readingFor(user, one, game).unread.join(' ')
    if (unread) leaveToGm(game, user, `${user.name}’s ${bareName(one.name) || 'lair'}`, unread)
  }
  useActivities(game, steps)
})
