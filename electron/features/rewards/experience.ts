// XP or milestones, and when a level is due.
import type { Id } from '../../../shared/basics'
import { figure, listed } from '../../../shared/words'
import { idsOf, isCharacter, party } from '../../core/creatures/roster'
import type { Names } from '../../core/engine/events'
import type { Game, World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { GAINED, rewards, usesMilestones } from './rule'

interface Progress {
  xp: number
  /** The level that it had when its XP began to be counted from 0. It had earned that level's XP already. */
  startLevel?: number
  /** The level that a milestone has earned it. */
  milestone?: number
}

export const progress = rewards.data<Progress>(() => ({ xp: 0 }))

/** 0 or less once the next level is earned, and undefined past the last. */
export function xpToNextLevel(creature: Creature, { book: { edition } }: World): number | undefined {
  const { level } = creature.stats
  const { xp, startLevel = level } = progress.of(creature)
  const next = edition.xpToReach(level + 1)
  return next === undefined ? undefined : next - xp - (edition.xpToReach(Math.min(level, startLevel)) ?? 0)
}

export function isLevelDue(creature: Creature, world: World): boolean {
  const { xp, milestone = 0 } = progress.of(creature)
  if (!isCharacter(creature) || creature.dead) return false
  if (milestone > creature.stats.level) return true
  return xp > 0 && !usesMilestones(world) && (xpToNextLevel(creature, world) ?? 1) <= 0
}

/** Tells the GM of each level that this makes due. */
function advance(game: Game, creatures: Creature[], change: (own: Progress, creature: Creature) => void): void {
  const notDue = creatures.filter((one) => !isLevelDue(one, game))
  for (const creature of creatures) change(progress.edit(creature), creature)
  const due = notDue.filter((one) => isLevelDue(one, game)).map(({ name }) => name)
  if (due.length > 0) game.notice(`A level is due for ${listed(due)}.`)
}

/** Without `ids` it is for the event's own creature. */
type Earning = { xp: number; ids?: Id[]; all?: boolean }

function earnedText({ xp, ids, all }: Earning, { who, name }: Names): string {
  const whom = all ? 'The party' : listed(ids?.map(name) ?? [who])
  return `${whom} ${xp < 0 ? 'lost' : 'earned'} ${figure(Math.abs(xp))} XP${ids ? ' each' : ''}`
}

const earned = rewards.event<Earning>('xp', { gm: earnedText, players: earnedText, ...GAINED })

export function giveXp(game: Game, ids: readonly Id[], xp: number): void {
  const creatures = game.creatures([...new Set(ids)])
  if (usesMilestones(game)) game.notice('This campaign goes by milestones, so XP brings no level.')
  advance(game, creatures, (own, { stats }) => {
    own.startLevel ??= stats.level
    own.xp = Math.max(0, own.xp + xp)
  })
  if (xp === 0) return
  // Whoever players may not know of gets a line of its own, which they are not shown.
  const known = creatures.filter((one) => isCharacter(one) && !one.hidden)
  const together = known.length > 1 ? idsOf(known) : []
  const all = party(game).every(({ id, hidden }) => hidden || together.includes(id))
  if (together.length > 0) earned.emit(game, null, { xp, ids: together, all })
  for (const creature of creatures) if (!together.includes(creature.id)) earned.emit(game, creature, { xp })
}

rewards.command('xp.give', (game, { creatures, xp }) => giveXp(game, creatures, xp))

const xpSet = rewards.event<number>('xpSet', { gm: (xp, { who }) => `${who} has ${figure(xp)} XP` })

rewards.command('xp.set', (game, { creature: id, xp }) => {
  const creature = game.creature(id)
  advance(game, [creature], (own) => Object.assign(own, { xp, startLevel: 1 }))
  xpSet.emit(game, creature, xp)
})

const milestoneReached = rewards.event('milestone', { gm: (_, { who }) => `${who} reached a milestone` })

rewards.command('milestone.reach', (game, { creatures }) =>
  advance(game, game.creatures(creatures), (own, creature) => {
    own.milestone = creature.stats.level + 1
    milestoneReached.emit(game, creature, null)
  }),
)

rewards.verb({
  words: ['xp'],
  usage: 'xp 450 @party',
  help: 'Gives that much XP to each. “xp set 7200” is a character’s whole total.',
  suggest: () => ['set'],
  parse: (line) => {
    const isTotal = line.flag('set')
    const xp = line.number() ?? line.lacks('a number of XP, such as 450')
    if (isTotal) return line.ids().map((creature) => ({ type: 'xp.set', creature, xp }))
    return { type: 'xp.give', creatures: line.ids(), xp }
  },
})

rewards.verb({
  words: ['milestone'],
  usage: 'milestone @party',
  help: 'Makes their next level due.',
  parse: (line) => ({ type: 'milestone.reach', creatures: line.ids() }),
})
