import type { Game } from '../../core/engine/game'
import { Rule } from '../../core/engine/rule'
import type { Creature } from '../../core/engine/state'
import { plural } from '../../../shared/words'
import { refuse } from '../../../shared/refusal'

export const heroPoints = new Rule({
  id: 'hero-points',
  name: 'Hero points',
  about: 'Awarded for fine play, and added to a roll after the die is seen.',
})

export const REF = 'rule:hero-points'
export const purse = heroPoints.data<{ points: number; cap: number; archetype?: string }>(() => ({
  points: 0,
  cap: 20,
}))
export const pointsText = (points: number): string => plural(points, 'hero point')

const after = (reason?: string) => (reason ? `: ${reason}` : '')
const SHOWN = { topic: 'Hero points', tone: 'good', ref: REF } as const

const awarded = heroPoints.event<{ points: number; lost: number; reason?: string }>('awarded', {
  gm: ({ points, lost, reason }, { who }) =>
    `${who} earned ${pointsText(points)}${lost > 0 ? ` (${lost} lost to the cap)` : ''}${after(reason)}`,
  players: ({ points, reason }, { who }) => `${who} earned ${pointsText(points)}${after(reason)}`,
  story: ({ reason }) => !!reason,
  ...SHOWN,
})

/** `on` may name a cause that players have not been told, so only the GM reads it. */
type Spending = { points: number; on?: string }

const spent = heroPoints.event<Spending>('spent', {
  gm: ({ points, on }, { who }) => `${who} spent ${pointsText(points)}${on ? ` (${on})` : ''}`,
  players: ({ points }, { who }) => `${who} spent ${pointsText(points)}`,
  ...SHOWN,
  tone: 'plain',
})

const turned = heroPoints.event<Spending>('turned', {
  gm: ({ points, on }, { who }) => `${who} turned a roll with ${pointsText(points)}${on ? ` (${on})` : ''}`,
  players: ({ points }, { who }) => `${who} turned a roll with ${pointsText(points)}`,
  moment: true,
  ...SHOWN,
})

const corrected = heroPoints.event<{ points: number; cap: number }>('set', {
  gm: ({ points, cap }, { who }) => `${who} has ${pointsText(points)}, of ${cap} at most`,
})

/** Returns how many did not fit under the cap. */
function add(creature: Creature, points: number): number {
  const own = purse.edit(creature)
  const kept = Math.min(points, Math.max(0, own.cap - own.points))
  own.points += kept
  return points - kept
}

function spend(game: Game, creature: Creature, spending: Spending, event = spent): number {
  const has = purse.of(creature).points
  if (has < spending.points) refuse(`${creature.name} has ${pointsText(has)}, not ${spending.points}.`)
  purse.edit(creature).points -= spending.points
  return event.emit(game, creature, spending)
}

heroPoints.contribute({
  boost: {
    name: 'hero points',
    has: (creature) => purse.of(creature).points,
    spend: (game, creature, points, on, didTurn) => spend(game, creature, { points, on }, didTurn ? turned : spent),
  },
})

heroPoints.command('hero.award', (game, { creatures, points, reason }) => {
  for (const creature of game.creatures(creatures)) {
    if (creature.kind === 'monster') game.notice(`Hero points are for characters, and ${creature.name} is a monster.`)
    const lost = add(creature, points)
    const { cap } = purse.of(creature)
    if (lost > 0) game.notice(`${creature.name} holds ${cap} at most, so ${lost} ${lost > 1 ? 'are' : 'is'} lost.`)
    awarded.emit(game, creature, { points, lost, reason: reason?.trim() })
  }
})

heroPoints.command('hero.spend', (game, { creature, points, reason }) => {
  spend(game, game.creature(creature), { points, on: reason?.trim() })
})

heroPoints.command('hero.set', (game, { creature: id, points, cap }) => {
  const creature = game.creature(id)
  const own = purse.edit(creature)
  own.cap = cap ?? own.cap
  const wanted = points ?? own.points
  if (wanted > own.cap) game.notice(`${creature.name} holds ${pointsText(own.cap)} at most.`)
  own.points = Math.min(wanted, own.cap)
  corrected.emit(game, creature, { points: own.points, cap: own.cap })
})

const archetypeSet = heroPoints.event<string>('archetype', {
  gm: (archetype, { who }) => (archetype ? `${who}’s archetype: ${archetype}` : `${who} has no archetype`),
})

heroPoints.command('hero.archetype', (game, { creature: id, archetype = '' }) => {
  const creature = game.creature(id)
  purse.edit(creature).archetype = archetype
  archetypeSet.emit(game, creature, archetype)
})

heroPoints.onCreature('takenBack', (game, _, { caused }) => {
  for (const event of caused) {
    const spending = spent.read(event) ?? turned.read(event)
    if (spending && event.who && event.who in game.state.creatures) add(game.creature(event.who), spending.points)
  }
})
