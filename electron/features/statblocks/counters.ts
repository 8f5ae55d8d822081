// Spending a creature's counters, and refilling them.
import { DAY } from '../../../shared/basics'
import { linkTo } from '../../../shared/links'
import { refuse } from '../../../shared/refusal'
import type { Feature } from '../../../shared/statblock'
import { blockOf, everyone, inFight, isCharacter } from '../../core/creatures/roster'
import { effectsFrom, note } from '../../core/creatures/changes'
import { ofKind } from '../../core/creatures/effects'
import type { Game, World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import type { Creature, Offer } from '../../core/engine/state'
import { featureCounted, hasLostCounter, refuseIfStruckOut } from './features'
import { countersHere } from './lair'
import { statBlocks } from './rule'
import { costOf, LEGENDARY, limitOf, poolOf, REACTION, type Counter } from './uses'
import type { CampaignHook } from '../../core/engine/rule'

interface Usage {
  spent: Record<string, number>
  /** What came back at the start of this turn. */
  recharged: string[]
  /** The feature that was declared and paid for in this turn, and is yet to be carried out. */
  declared?: string
  /** The hits since its last turn that stop its regeneration. */
  burns?: number[]
}

export const usage = statBlocks.data<Usage>(() => ({ spent: {}, recharged: [] }))

export function countersOf(creature: Creature, world: World): Map<string, Counter> {
  const printed = countersHere(blockOf(creature, world), world)
  const given = world.book.contributionsFor('counters', creature).flatMap((of) => of(creature, world))
  if (given.length === 0) return printed
  // A sheet's slots take the place of all that the stat block prints.
  const others = [...printed.values()].filter(({ id }) => !creature.stats.slots || !id.startsWith('slot:'))
  return new Map([...others, ...given].map((counter) => [counter.id, counter]))
}

export const leftOf = (creature: Creature, { id, max }: Pick<Counter, 'id' | 'max'>): number =>
  Math.max(0, max - (usage.of(creature).spent[id] ?? 0))

const used = statBlocks.event<{ label: string; left: number; max: number }>('used', {
  gm: ({ label, left, max }, { who }) => `${who} used ${label}${max > 1 ? ` (${left} of ${max} left)` : ''}`,
})

const counted = statBlocks.event<{ label: string; left: number; max: number }>('counted', {
  gm: ({ label, left, max }, { who }) => `${who}’s ${label}: ${left} of ${max} left`,
  offCard: true,
})

const recharged = statBlocks.event<string>('recharged', { gm: (label, { who }) => `${who}’s ${label} recharged` })

export function setLeft(creature: Creature, { id, max }: Counter, left: number): void {
  if (left < max) usage.edit(creature).spent[id] = max - Math.max(0, left)
  else if (id in usage.of(creature).spent) delete usage.edit(creature).spent[id]
}

const spentBy = (creature: Creature, world: World): Counter[] =>
  Object.keys(usage.of(creature).spent).flatMap((id) => countersOf(creature, world).get(id) ?? [])

function refill(game: Game, creature: Creature, which: (counter: Counter) => boolean): void {
  for (const counter of spentBy(creature, game)) if (which(counter)) setLeft(creature, counter, counter.max)
}

/** A monster that fled takes its rests unseen. */
const nextDay = statBlocks.timer('refill', {
  phase: 'expiry',
  run: (game, creature) => refill(game, creature, (counter) => counter.refill !== 'never'),
})

/** With a null `label`, another line has said what was used. */
export function spend(
  game: Game,
  creature: Creature,
  counter: Counter,
  cost = 1,
  label: string | null = counter.label,
): void {
  const left = leftOf(creature, counter)
  if (left < cost) game.notice(`${creature.name}’s ${counter.label}: ${left || 'none'} left.`)
  const [barred] = counter.id === REACTION.id ? ofKind(game.sheet(creature).effects, 'noReactions') : []
  if (barred) game.notice(`${creature.name} has no reactions (${barred.source}).`)
  setLeft(creature, counter, left - cost)
  const count = { left: leftOf(creature, counter), max: counter.max }
  if (label !== null) used.emit(game, creature, { label, ...count })
  else if (counter.max > 1) counted.emit(game, creature, { label: counter.label, ...count })
  const restsUnseen = counter.refill !== 'turn' && !isCharacter(creature)
  if (restsUnseen && !nextDay.find(game, creature)) nextDay.set(game, creature, DAY, null)
}

const counterOf = (creature: Creature, id: string, world: World) =>
  countersOf(creature, world).get(id) ?? refuse(`${creature.name} has no such counter.`)

statBlocks.command('counter.spend', (game, { creature: id, counter, cost }) => {
  const creature = game.creature(id)
  refuseIfStruckOut(creature, featureCounted(creature, counter, game), game)
  spend(game, creature, counterOf(creature, counter, game), cost)
  game.fireCreature('counterSpent', creature, counter)
})

/** A part of a multiattack costs only its own uses. What was chosen on the legendary card has been paid for. */
export function payFor(game: Game, creature: Creature, feature: Feature, { isPart = false } = {}): void {
  const limit = limitOf(feature)
  if (limit) spend(game, creature, limit, 1, null)
  const pool = isPart ? undefined : poolOf(feature, blockOf(creature, game))
  if (!pool) return
  if (usage.of(creature).declared === linkTo(feature)) return void delete usage.edit(creature).declared
  spend(game, creature, pool, costOf(feature), null)
  // The card would ask for it a second time.
  if (pool.id === LEGENDARY) for (const { id } of legendaryOffers(creature, game)) delete game.state.offers[id]
}

export const legendaryOffers = (creature: Creature, world: World): Offer[] =>
  Object.values(readDraft(world.state.offers)).filter(
    (one) => one.creature === creature.id && one.rule === statBlocks.id && one.step === LEGENDARY,
  )

export function forgetDeclared(game: Game): void {
  for (const one of everyone(game))
    if (usage.of(one).declared !== undefined) delete usage.edit(game.creature(one.id)).declared
}

statBlocks.command('counter.set', (game, { creature: id, counter, left }) => {
  const creature = game.creature(id)
  setLeft(creature, counterOf(creature, counter, game), left)
})

const recharge = statBlocks.roll<{ id: string; least: number }>('recharge', {
  stands: (creature, { id }, world) => id in usage.of(creature).spent && !hasLostCounter(creature, id, world),
  run: (game, creature, { total }, { id, least }) => {
    const counter = countersOf(creature, game).get(id)
    if (!counter || total < least) return
    setLeft(creature, counter, counter.max)
    usage.edit(creature).recharged.push(counter.label)
    recharged.emit(game, creature, counter.label)
  },
})

export function refillForTurn(game: Game, creature: Creature): void {
  refill(game, creature, (counter) => counter.refill === 'turn')
  for (const { id, label, refill: least } of spentBy(creature, game)) {
    if (typeof least !== 'number' || hasLostCounter(creature, id, game)) continue
    const why = `${label} recharges on ${least < 6 ? `${least}–6` : 6}`
    recharge.ask(game, creature, { kind: 'dice', dice: '1d6', why }, { id, least })
  }
}

export function forgetRecharges(_: Game, creature: Creature): void {
  if (usage.of(creature).recharged.length > 0) usage.edit(creature).recharged = []
}

statBlocks.onCreature('does', (_, creature, deed) => {
  if (deed === 'reaction') setLeft(creature, REACTION, 0)
})

statBlocks.onCreature('rested', (game, creature, { kind }) => {
  refill(game, creature, (counter) => counter.refill !== 'never' && (kind === 'long' || counter.refill !== 'long'))
  for (const counter of spentBy(creature, game))
    setLeft(creature, counter, leftOf(creature, counter) + (counter.shortRestGives ?? 0))
  if (kind === 'long') nextDay.clear(game, creature)
})

export const refillAfterFight: CampaignHook<'fightEnded'> = (game) => {
  for (const { id } of everyone(game).filter((one) => !one.waiting && statBlocks.id in one.systems)) {
    const creature = game.creature(id)
    refill(game, creature, ({ refill }) => refill === 'turn' || typeof refill === 'number')
    forgetRecharges(game, creature)
  }
}

statBlocks.contribute({
  effects: (creature) => usage.of(creature).recharged.flatMap((label) => effectsFrom(label, [note('Recharged')])),
  badges: (creature) =>
    leftOf(creature, REACTION) > 0
      ? []
      : [
          {
            label: 'Reacted',
            hint: 'Its reaction comes back when its turn starts',
            end: { type: 'counter.set', creature: creature.id, counter: REACTION.id, left: 1 },
          },
        ],
  actions: (creature, world) =>
    world.book.edition.hasActionKinds && inFight(world) && creature.hp > 0 && leftOf(creature, REACTION) > 0
      ? [
          {
            label: 'Reaction',
            hint: 'Marks its reaction as used',
            command: { type: 'creature.does', creature: creature.id, deed: 'reaction' },
          },
        ]
      : [],
})

statBlocks.verb({
  words: ['use'],
  usage: 'use fire breath @hulk',
  help: 'Spends a use, a recharge, a spell slot, a legendary action or the reaction.',
  suggest: (world) => [
    ...new Set(everyone(world).flatMap((one) => [...countersOf(one, world).values()].map(({ label }) => label))),
  ],
  parse: (line) => {
    const creature = line.one()
    const counters = [...countersOf(creature, line.world).values()]
    const label = line.oneOf(counters.map((counter) => counter.label))
    const counter = counters.find((one) => one.label === label)?.id ?? ''
    return { type: 'counter.spend', creature: creature.id, counter, cost: line.number() }
  },
})
