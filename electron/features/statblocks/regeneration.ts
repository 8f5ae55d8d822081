// A Regeneration trait has conditions that only the GM can judge, so it is offered, except to a troll that is down.
import { blockOf } from '../../core/creatures/creatures'
import type { World } from '../../core/engine/game'
import { die, heal } from '../../core/combat/health'
import type { Creature } from '../../core/engine/state'
import { isHurt } from '../../core/creatures/statuses'
import { vitalStep } from '../../core/combat/vitals'
import { usage } from './counters'
import { struckOutBy } from './features'
import { statBlocks } from './rule'
import type { CreatureHook } from '../../core/engine/rule'

const STOPPED = 'regeneration'

function traitOf(creature: Creature, world: World): { name: string; amount: number; text: string } | undefined {
  const trait = blockOf(creature, world)?.features.find(({ name }) => /^regeneration/i.test(name))
  const [, amount] = /regains (\d{1,4}) hit points/i.exec(trait?.text ?? '') ?? []
  return trait && amount ? { name: trait.name, amount: Number(amount), text: trait.text.toLowerCase() } : undefined
}

const survivesAtZero = (creature: Creature, world: World): boolean =>
  world.book.edition.hasDeathSaves &&
  /dies only if it starts its turn with 0/.test(traitOf(creature, world)?.text ?? '')

statBlocks.contribute({ survivesAtZero })

const regenerate = statBlocks.offer<number>('regenerate', {
  run: (game, creature, _, amount) => heal(game, creature, amount, { source: 'Regeneration' }),
})

statBlocks.onCreature('struck', (game, creature, { types }) => {
  const trait = traitOf(creature, game)
  if (types.some((type) => trait?.text.includes(type))) usage.edit(creature).spent[STOPPED] = 1
})

const riseOrDie = vitalStep<{ amount: number; stopped: boolean }>(
  'riseOrDie',
  (game, creature, { amount, stopped }) => {
    if (creature.hp > 0) return
    if (stopped) die(game, creature)
    else heal(game, creature, amount, { source: 'Regeneration' })
  },
)

export const offerRegeneration: CreatureHook<'turnStart'> = (game, creature) => {
  const burned = STOPPED in usage.of(creature).spent
  if (burned) delete usage.edit(creature).spent[STOPPED]
  const trait = traitOf(creature, game)
  if (!trait || creature.dead) return
  const stopped = burned || !!struckOutBy(creature, trait, game)
  if (creature.hp <= 0 && creature.kind === 'monster' && survivesAtZero(creature, game))
    return riseOrDie(game, creature, { amount: trait.amount, stopped })
  if (stopped || !isHurt(creature, game)) return
  const choices = [{ id: 'yes', label: `Regain ${trait.amount}` }]
  regenerate.ask(game, creature, { why: 'Regeneration', text: 'regenerates', choices, thisTurn: true }, trait.amount)
}
