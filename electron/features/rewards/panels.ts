import type { Action, Badge, Field, ListItem, Panel } from '../../../shared/views/panel'
import { capital, figure } from '../../../shared/words'
import { everyone, idsOf, inFight, isCharacter, party } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { levelUpAction } from '../characters/levels'
import { COIN_NAMES, COINS, coinTexts, worthOf } from './coins'
import { isLevelDue, progress, xpToNextLevel } from './experience'
import { hoard, usesMilestones, type Item } from './rule'
import { spoilsItems } from './spoils'
import { itemsOf } from './treasure'

export const levelBadges = (creature: Creature, world: World): Badge[] =>
  isLevelDue(creature, world)
    ? [{ label: `Level ${creature.stats.level + 1} due`, tone: 'good', hint: 'Level up on the Party screen' }]
    : []

/** Beside the due rolls, between fights, while anything waits. */
export function waitingBoard(world: World): Panel | undefined {
  if (inFight(world)) return undefined
  const levels = party(world)
    .filter((one) => isLevelDue(one, world))
    .map((one) => ({ title: `${one.name}: level ${one.stats.level + 1} is due`, actions: [levelUpAction(one, world)] }))
  const items = [...spoilsItems(world), ...levels]
  return items.length > 0
    ? { id: 'rewards', title: 'Rewards', icon: 'coins', pinned: true, parts: [{ part: 'list', items }] }
    : undefined
}

function itemLine({ id: item, name, count }: Item): ListItem {
  const fields: Field[] = [
    { name: 'name', label: 'Name', input: 'text', value: name },
    { name: 'count', label: 'Count', input: 'number', value: count, min: 0 },
  ]
  return {
    title: `${name} · ${figure(count)}`,
    tone: count === 0 ? 'warn' : undefined,
    actions: [
      { label: '−1', hint: `One ${name} less`, command: { type: 'item.count', item, by: -1 } },
      { label: '+1', hint: `One ${name} more`, command: { type: 'item.count', item, by: 1 } },
      { label: 'Edit…', command: { type: 'item.edit', item }, fields, rare: true },
      { label: 'Take off the list', command: { type: 'item.remove', item }, rare: true },
    ],
  }
}

export function treasurePanel(world: World): Panel {
  const { coins } = hoard.of(world)
  const what: Field[] = [{ name: 'treasure', label: 'Coins and items', input: 'text' }]
  const [supply] = world.book.contributionsFor('supplies', null).flatMap((of) => of(world))
  const example = `120 gp, 2d6 sp, 3 ${supply?.name.toLowerCase() ?? 'potion of healing'}`
  const actions: Action[] = [
    { label: 'Gain…', hint: `Such as “${example}”.`, command: { type: 'treasure.gain' }, fields: what },
    { label: 'Spend…', hint: 'Such as “5 sp”. Change is made.', command: { type: 'treasure.spend' }, fields: what },
    {
      label: 'Correct the purse…',
      rare: true,
      command: { type: 'purse.set' },
      fields: COINS.map((coin) => ({
        name: coin,
        label: capital(COIN_NAMES[coin]),
        input: 'number',
        min: 0,
        optional: true,
        value: coins[coin] || undefined,
      })),
    },
  ]
  return {
    id: 'treasure',
    title: 'Treasure',
    icon: 'coins',
    betweenFights: true,
    parts: [
      { part: 'text', text: `Purse: ${coinTexts(coins).join(', ') || 'empty'}`, tone: 'plain' },
      { part: 'actions', actions },
      { part: 'list', items: itemsOf(world).map(itemLine) },
    ],
  }
}

/** Out of sight in play until the party has some. */
export const treasureBoard = (world: World): Panel | undefined =>
  itemsOf(world).length > 0 || worthOf(hoard.of(world).coins) > 0 ? treasurePanel(world) : undefined

function xpLine(creature: Creature, world: World): ListItem {
  const { xp, startLevel = 1 } = progress.of(creature)
  const next = creature.stats.level + 1
  const left = xpToNextLevel(creature, world)
  const since = startLevel > 1 ? ` since level ${startLevel}` : ''
  const toGo = left !== undefined && left > 0 ? `, ${figure(left)} short of level ${next}` : ''
  const total: Field = { name: 'xp', label: `${creature.name}’s XP in all, from level 1`, input: 'number', min: 0 }
  return {
    title: `${creature.name} · ${figure(xp)} XP${since}${toGo}`,
    tone: isLevelDue(creature, world) ? 'good' : undefined,
    actions: [
      { label: 'Set the total…', command: { type: 'xp.set', creature: creature.id }, fields: [total], rare: true },
    ],
  }
}

export function experiencePanel(world: World): Panel {
  const who: Field = { name: 'creatures', label: 'Who', input: 'creatures', value: idsOf(party(world)) }
  const head = { id: 'experience', title: 'Experience', icon: 'star' } as const
  const milestone: Action = {
    label: 'Reach a milestone…',
    hint: 'Their next level becomes due.',
    command: { type: 'milestone.reach' },
    fields: [who],
  }
  if (usesMilestones(world)) return { ...head, parts: [{ part: 'actions', actions: [milestone] }] }
  const give: Action = {
    label: 'Give XP…',
    command: { type: 'xp.give' },
    fields: [{ name: 'xp', label: 'XP for each', input: 'number' }, who],
  }
  const heroes = everyone(world).filter((one) => isCharacter(one) && !one.dead)
  const isKept = heroes.some((one) => progress.of(one).startLevel !== undefined)
  return {
    ...head,
    parts: [
      { part: 'actions', actions: [give, { ...milestone, rare: true }] },
      isKept
        ? { part: 'list', items: heroes.map((one) => xpLine(one, world)) }
        : { part: 'text', text: 'None has been given yet.' },
    ],
  }
}
