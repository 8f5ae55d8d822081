// A 5e Regeneration trait is offered as the turn starts, since the GM may know of something that stops it.
import { ROUND } from '../../../shared/basics'
import type { StatBlock } from '../../../shared/statblock'
import { die, heal, isHurt } from '../../core/combat/health'
import { vitalStep } from '../../core/combat/vitals'
import { blockOf, inFight } from '../../core/creatures/roster'
import { rulesOf } from '../../core/editions'
import type { Game, World } from '../../core/engine/game'
import type { CreatureHook } from '../../core/engine/rule'
import type { Creature } from '../../core/engine/state'
import type { OfferSpec } from '../../core/rolls/questions'
import { usage } from './counters'
import { struckOutBy } from './features'
import { traitsIn } from './reading'
import { statBlocks } from './rule'

/** 3.5e's own kind of regeneration, which is that edition's rule. */
export const mendsNonlethal = (block: StatBlock, { book }: World): boolean =>
  book.edition.hasOtherHarm && rulesOf(block.edition).hasOtherHarm

/** Struck out or not. */
function regenerationOf(creature: Creature, world: World) {
  const block = blockOf(creature, world)
  if (!block || mendsNonlethal(block, world)) return undefined
  return traitsIn(block)
    .flatMap(({ name, trait, feature }) => (trait.kind === 'regeneration' ? { name, feature, ...trait } : []))
    .at(0)
}

export const outlivesZero = (creature: Creature, world: World): boolean =>
  world.book.edition.hasDeathSaves && !!regenerationOf(creature, world)?.survivesAtZero

const regenerate = statBlocks.offer<number>('regenerate', {
  run: (game, creature, _, amount) => heal(game, creature, amount, { source: 'Regeneration' }),
})

export const noteWhatStopsIt: CreatureHook<'struck'> = (game, creature, { types, event }) => {
  const stoppedBy = regenerationOf(creature, game)?.stoppedBy ?? []
  if (types.some((type) => stoppedBy.includes(type))) (usage.edit(creature).burns ??= []).push(event)
}

export const forgetBurn: CreatureHook<'takenBack'> = (_, creature, { event }) => {
  const { burns } = usage.of(creature)
  if (burns?.includes(event)) usage.edit(creature).burns = burns.filter((hit) => hit !== event)
}

const riseOrDie = vitalStep<{ amount: number; stopped: boolean }>(
  'riseOrDie',
  (game, creature, { amount, stopped }) => {
    if (creature.hp > 0) return
    if (stopped) die(game, creature)
    else heal(game, creature, amount, { source: 'Regeneration' })
  },
)

/** Starts its turn, and gives the trait if it may still heal by it. */
function startTurn(game: Game, creature: Creature) {
  const burned = !!usage.of(creature).burns?.length
  if (burned) delete usage.edit(creature).burns
  const trait = regenerationOf(creature, game)
  if (!trait || creature.dead) return undefined
  const stopped = burned || !!struckOutBy(creature, trait.feature ?? trait, game)
  const isDown = creature.hp <= 0 && creature.kind === 'monster' && outlivesZero(creature, game)
  if (isDown) riseOrDie(game, creature, { amount: trait.amount, stopped })
  return isDown || stopped ? undefined : trait
}

export const offerRegeneration: CreatureHook<'turnStart'> = (game, creature) => {
  const trait = startTurn(game, creature)
  if (!trait || !isHurt(creature, game)) return
  regenerate.ask(game, creature, healingOffer('Regeneration', `Regain ${trait.amount}`, trait.ask), trait.amount)
}

const turnOutsideFight = statBlocks.timer('regenerationTurn', {
  phase: 'expiry',
  run: (game, creature) => void (inFight(game) || startTurn(game, creature)),
})

/** With no turns, a round's time settles whether it rises, and lets a burn wear off. */
export const awaitTurnOutsideFight: CreatureHook<'struck'> = (game, creature) => {
  if (!inFight(game) && regenerationOf(creature, game)) turnOutsideFight.set(game, creature, ROUND, null)
}

/** With nothing for the GM to judge, it needs no click. */
export const healingOffer = (why: string, label: string, ask: string | undefined): OfferSpec => ({
  why,
  text: ask ? `heals, provided this allows it: “${ask}”` : 'heals this turn, unless you dismiss it',
  choices: [{ id: 'yes', label }],
  thisTurn: true,
  unlessDismissed: !ask,
})
