// Legendary actions and resistance, and the lair's turn.
import { LAIR, type Id } from '../../../shared/basics'
import { isSameJson } from '../../../shared/collections'
import { linkTo } from '../../../shared/links'
import type { Feature } from '../../../shared/statblock'
import { bareName } from '../../../shared/words'
import { atTableWith, blockOf, inFight, isPresent } from '../../core/creatures/roster'
import { carryOut } from '../../core/engine/engine'
import type { Game, World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import { resolve } from '../../core/rolls/resolving'
import { resultOf, ruledResult } from '../../core/rolls/rolls'
import { sheetOf } from '../../core/creatures/sheet'
import type { Creature, Offer } from '../../core/engine/state'
import { aim } from './aiming'
import { countersOf, leftOf, legendaryOffers, refillForTurn, spend, usage } from './counters'
import { struckOutBy } from './features'
import { traitsIn } from './reading'
import { statBlocks } from './rule'
import { costOf, isLegendary, LEGENDARY, limitOf, type Counter } from './uses'
import type { CampaignHook, CreatureHook } from '../../core/engine/rule'

const featuresOf = (creature: Creature, world: World, which: (feature: Feature) => boolean): Feature[] =>
  blockOf(creature, world)?.features.filter(which) ?? []

const isLair = ({ section }: Feature) => section === 'lair'
const actsOutOfTurn = (feature: Feature) => isLegendary(feature) && !!feature.name

const legends = atTableWith(({ features }) => features.some(isLegendary))
const lairOwners = atTableWith(({ features }) => features.some(isLair))

function canAct(creature: Creature, world: World): boolean {
  const { has } = sheetOf(creature, world)
  return isPresent(creature) && creature.hp > 0 && !has.has('incapacitated') && !has.has('surprised')
}

const able = (game: Game, among: typeof legends): Creature[] => among(game).filter((one) => canAct(one, game))

const acted = statBlocks.event<string>('acted', { gm: (what, { who }) => `${who} used ${what}` })

/** `spare` is what was left of the last round's actions, when its own turn has just refilled them. */
const legendaryAction = statBlocks.offer<{ spare?: number; left: number }>(LEGENDARY, {
  stands: (creature, _, world) => inFight(world) && canAct(creature, world),
  run: (game, creature, { choice, picked }, { spare }) => {
    const feature = featuresOf(creature, game, actsOutOfTurn)[Number(choice)]
    const counter = countersOf(creature, game).get(LEGENDARY)
    if (!feature || !counter) return
    if (spare === undefined) spend(game, creature, counter, costOf(feature), bareName(feature.name))
    else acted.emit(game, creature, bareName(feature.name))
    usage.edit(creature).declared = linkTo(feature)
    aim(game, creature, feature, picked)
  },
})

function choicesOf(creature: Creature, left: number, world: World): Offer['choices'] {
  return featuresOf(creature, world, actsOutOfTurn).flatMap((feature, place) => {
    const cost = costOf(feature)
    if (cost > left || struckOutBy(creature, feature, world)) return []
    return { id: String(place), label: bareName(feature.name) + (cost > 1 ? ` (${cost})` : '') }
  })
}

function actionsLeft(creature: Creature, world: World): number {
  const counter = countersOf(creature, world).get(LEGENDARY)
  return counter ? leftOf(creature, counter) : 0
}

// A part may break, or be healed, while the card is open.
export const renewChoices: CreatureHook<'sheetChanged'> = (game, creature) => {
  for (const { id, data, choices: shown } of legendaryOffers(creature, game)) {
    const choices = choicesOf(creature, (data as { spare?: number }).spare ?? actionsLeft(creature, game), game)
    const offer = game.state.offers[id]
    if (choices.length === 0) delete game.state.offers[id]
    else if (offer && !isSameJson(choices, shown)) offer.choices = choices
  }
}

function offerLegendary(game: Game, creature: Creature, spare?: number): void {
  const left = spare ?? actionsLeft(creature, game)
  const choices = choicesOf(creature, left, game)
  if (choices.length === 0) return
  const text = spare === undefined ? `has ${left} left` : `had ${left} left as the last turn ended`
  const offer = { why: 'Legendary action', text, choices, thisTurn: spare !== undefined }
  game.onOwnCard(() => legendaryAction.ask(game, creature, offer, { spare, left }))
}

export const startCountersTurn: CreatureHook<'turnStart'> = (game, creature) => {
  const counter = countersOf(creature, game).get(LEGENDARY)
  const someoneActed = () => Object.keys(readDraft(game.state.fight.ended)).some((id) => id !== creature.id)
  if (counter && someoneActed()) offerLegendary(game, creature, leftOf(creature, counter))
  refillForTurn(game, creature)
}

const lairAction = statBlocks.offer('lair', {
  run: (game, creature, { choice, picked }) => {
    const feature = featuresOf(creature, game, isLair)[Number(choice)]
    if (!feature) return
    acted.emit(game, creature, `its lair: ${feature.name || feature.text}`)
    aim(game, creature, feature, picked)
  },
})

/** An offer with as many actions left stays open from turn to turn, so its card stays put. */
function renewLegendary(game: Game, last: Id | null): void {
  const { active } = game.state.fight
  const wanted = new Map(
    (last && last !== LAIR ? able(game, legends) : []).flatMap((one) =>
      one.id === last || one.id === active ? [] : [[one.id, one]],
    ),
  )
  for (const { id, creature, data, thisTurn } of legendaryAction.open(game)) {
    if (thisTurn) continue
    const owner = wanted.get(creature)
    const counter = owner && countersOf(owner, game).get(LEGENDARY)
    if (counter && data.left === leftOf(owner, counter)) wanted.delete(creature)
    else delete game.state.offers[id]
  }
  for (const creature of wanted.values()) offerLegendary(game, creature)
}

export const offerBetweenTurns: CampaignHook<'turnPassed'> = (game, last) => {
  const { active } = game.state.fight
  renewLegendary(game, last)
  for (const creature of active === LAIR ? able(game, lairOwners) : []) {
    const choices = featuresOf(creature, game, isLair).flatMap(({ id, name, text }, place) =>
      name && struckOutBy(creature, { id, name }, game)
        ? []
        : { id: String(place), label: name || `${text.slice(0, 40)}…` },
    )
    if (choices.length === 0) continue
    lairAction.ask(game, creature, { why: 'Lair action', text: 'may use its lair', choices, thisTurn: true }, null)
  }
}

const inLair = statBlocks.offer('inLair', {
  stands: (_, __, world) => inFight(world) && !world.state.fight.order.includes(LAIR),
  run: (game) => carryOut(game, { type: 'fight.lair', on: true }),
})

statBlocks.onCampaign('fightStarted', (game) => {
  const [owner] = able(game, lairOwners)
  const choices = [{ id: 'yes', label: 'Give the lair a turn' }]
  if (owner) inLair.ask(game, owner, { why: 'Lair actions', text: 'has lair actions', choices }, null)
})

function resistanceOf(creature: Creature, world: World): Counter | undefined {
  const block = blockOf(creature, world)
  const { feature } = (block && traitsIn(block).find(({ trait }) => trait.kind === 'legendaryResistance')) ?? {}
  const limit = feature && !struckOutBy(creature, feature, world) ? limitOf(feature) : undefined
  return limit && countersOf(creature, world).get(limit.id)
}

const resistance = statBlocks.offer<string>('resistance', {
  stands: (_, roll, { state }) => roll in state.due,
  run: (game, creature, { choice }, id) => {
    const roll = readDraft(game.state.due[id])
    const counter = resistanceOf(creature, game)
    if (!roll?.held || !counter) return
    if (choice === 'fail') return resolve(game, roll, resultOf(roll, creature, roll.held, game))
    spend(game, creature, counter)
    resolve(game, roll, ruledResult(roll, true), { ruled: true })
  },
})

statBlocks.onCreature('failing', (game, creature, roll, failure) => {
  const counter = resistanceOf(creature, game)
  if (!counter || leftOf(creature, counter) === 0 || !roll.tags?.includes('called')) return
  failure.held = true
  const choices = [
    { id: 'succeed', label: 'Succeed instead' },
    { id: 'fail', label: 'Let it fail' },
  ]
  const text = `fails the save. ${counter.label}: ${leftOf(creature, counter)} left`
  game.within(roll, () =>
    resistance.ask(game, creature, { why: roll.why, text, choices, stacks: true, decides: roll.id }, roll.id),
  )
})
