// What is still open as a game session ends.
import { groupBy } from '../../../shared/collections'
import type { Command } from '../../../shared/commands'
import type { Ending, Unresolved } from '../../../shared/requests/summaries'
import { durationText, listed } from '../../../shared/words'
import { atTable, idsOf, inFight, isCharacter, standingOf } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import { openOffers, openRolls } from '../../core/rolls/questions'
import { spoilsItems } from '../../features/rewards/spoils'
import { secretsOf } from '../player/choices'
import { namesText } from './lines'

function unanswered(world: World): Unresolved[] {
  const names = (open: { creature: string }[]) =>
    namesText([...new Set(open.map(({ creature }) => world.state.creatures[creature]?.name ?? ''))])
  const rolls = [...groupBy(openRolls(world), ({ why }) => why)].map(([why, due]): Unresolved => ({
    text: `A roll is due from ${names(due)}${why ? `: ${why}` : ''}`,
    fix: { label: 'Waive', commands: [{ type: 'roll.waive', rolls: due.map(({ id }) => id) }] },
  }))
  const offers = openOffers(world).map((offer): Unresolved => ({
    text: `${names([offer])}: ${offer.text}`,
    fix: { label: 'Dismiss', commands: [{ type: 'offer.answer', offer: offer.id }] },
  }))
  return [...rolls, ...offers]
}

function underWay(world: World): Unresolved[] {
  const { fight, paused, skips } = world.state
  const skip = skips.at(-1)
  const open: (Unresolved | false | undefined)[] = [
    inFight(world) && {
      text: `${fight.name || 'A fight'} is running, in round ${fight.round}`,
      fix: { label: 'End fight', commands: [{ type: 'fight.end' }] },
    },
    ...Object.values(paused).map(({ name }) => ({ text: `${name ? `The fight with ${name}` : 'A fight'} is paused` })),
    skip && {
      text: `A skip has ${durationText(skip.left)} to go`,
      fix: { label: 'End the skip here', commands: [{ type: 'skip.drop' }] },
    },
  ]
  return open.filter((one) => !!one)
}

function dangers(world: World): Unresolved[] {
  const characters = atTable(world).filter((one) => isCharacter(one) && !one.dead && !one.absent)
  const dying = characters
    .filter((one) => standingOf(one, world) === 'dying')
    .map(({ id, name }): Unresolved => ({
      text: `${name} is dying`,
      fix: { label: 'Stabilize', commands: [{ type: 'life.set', creatures: [id], to: 'stable' }] },
    }))
  const zones = Object.values(world.state.zones).flatMap(({ id, name }): Unresolved[] => {
    const inside = characters.filter((one) => one.zones.includes(id))
    if (inside.length === 0) return []
    const text = `${listed(inside.map((one) => one.name))} ${inside.length > 1 ? 'are' : 'is'} still in ${name}`
    return [{ text, fix: { label: 'Leave', commands: [{ type: 'zone.leave', zone: id, creatures: idsOf(inside) }] } }]
  })
  const untold = characters
    .flatMap((one) => secretsOf(one, world))
    .map(({ who, label, reveal }) => ({
      text: `${who}: ${label} is still a secret`,
      fix: { label: 'Reveal', commands: [reveal] },
    }))
  return [...dying, ...zones, ...untold]
}

/** What is handed out later goes into the next session's summary. */
const rewardsWaiting = (world: World): Unresolved[] =>
  spoilsItems(world).map(({ title, actions: [take] = [] }) => ({
    text: `Not yet handed out: ${title}`,
    fix: take && { label: take.label, commands: [take.command as Command] },
  }))

export const endingOf = (world: World): Ending => ({
  unresolved: [...underWay(world), ...unanswered(world), ...dangers(world), ...rewardsWaiting(world)],
  questions: world.book.contributions('lastQuestion').flatMap(([, question]) => question(world) ?? []),
})
