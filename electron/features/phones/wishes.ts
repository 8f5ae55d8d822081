// What each kind of request says, and the command that carries it out.
import type { Id } from '../../../shared/basics'
import type { Command } from '../../../shared/commands'
import type { Wish } from '../../../shared/commands/phones'
import { refuse } from '../../../shared/refusal'
import type { Segment } from '../../../shared/views/panel'
import { listed, plural } from '../../../shared/words'
import { segmentsOf } from '../../core/creatures/badges'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { hitDiceOf } from '../characters/hitDice'
import { presentMap } from '../map/maps'
import { countersOf } from '../statblocks/counters'

export const optionsOf = (creature: Creature, world: World) =>
  world.book.contributionsFor('phoneOptions', creature).flatMap((of) => of(creature, world))

export const optionOf = (creature: Creature, option: string, world: World) =>
  optionsOf(creature, world).find(({ id }) => id === option)

/** "8 fire damage to Goblin 2". `nameOf` gives a target's name as the reader knows it. */
export function wishText(wish: Wish, creature: Creature, world: World, nameOf: (id: Id) => string): string {
  const names = listed('targets' in wish ? wish.targets.map(nameOf) : [])
  const on = names && ` on ${names}`
  switch (wish.kind) {
    case 'damage': {
      const extras = [wish.critical && 'a critical hit', wish.points && `plus ${plural(wish.points, 'point')}`]
      return [`${[wish.amount, wish.damageType].filter(Boolean).join(' ')} damage to ${names}`, ...extras]
        .filter(Boolean)
        .join(', ')
    }
    case 'heal':
      return `${wish.amount} healing for ${names}`
    case 'spell':
      return `Cast ${wish.spell}${wish.choice ? ` (${wish.choice})` : ''}${wish.slot ? ` at level ${wish.slot}` : ''}${on}`
    case 'option': {
      const option = optionOf(creature, wish.option, world)
      return option ? `${option.verb} ${option.name}${on}` : 'Something that is no longer on offer'
    }
    case 'counter':
      return `Use ${wish.amount} of ${countersOf(creature, world).get(wish.counter)?.label ?? 'a counter that is gone'}`
    case 'move':
      return `Move to square ${wish.to.join(', ')}`
  }
}

function targetsLeft(wish: Wish, { state }: World): Id[] {
  if (!('targets' in wish)) return []
  const left = wish.targets.filter((id) => id in state.creatures)
  if (left.length === 0 && wish.targets.length > 0) refuse('Its target has gone. Change the request, or dismiss it.')
  return left
}

/** Those that stand, of a blow's or a spell's only target. A phone is not told of them, so the GM does the aiming. */
export function partsToAimAt(wish: Wish, world: World): Segment[] {
  const [only = '', other] = wish.kind === 'damage' || wish.kind === 'spell' ? wish.targets : []
  const target = other ? undefined : world.state.creatures[only]
  return (target && segmentsOf(target, world)?.filter(({ broken }) => !broken)) ?? []
}

export function commandFor(wish: Wish, creature: Creature, world: World, aim?: Id): Command {
  const { id } = creature
  const creatures = targetsLeft(wish, world)
  const targets = creatures.map((target) => ({ creature: target, aim }))
  switch (wish.kind) {
    case 'damage':
      return {
        type: 'damage',
        attacker: id,
        targets,
        damage: [{ dice: `${wish.amount}`, damageType: wish.damageType }],
        critical: wish.critical,
        qualities: wish.qualities,
        boost: wish.points ? { points: wish.points, from: id } : undefined,
      }
    case 'heal':
      return { type: 'heal', creatures, dice: `${wish.amount}` }
    case 'spell':
      return { type: 'spell.cast', creature: id, spell: wish.spell, slot: wish.slot, choice: wish.choice, targets }
    case 'option':
      return (
        optionOf(creature, wish.option, world)?.command(creatures) ?? refuse(`${creature.name} no longer has that.`)
      )
    case 'counter': {
      const pool = hitDiceOf(creature, world).find((one) => one.id === wish.counter)
      if (pool) return { type: 'hitDice.spend', creature: id, die: pool.die, count: wish.amount }
      return { type: 'counter.spend', creature: id, counter: wish.counter, cost: wish.amount }
    }
    case 'move':
      if (presentMap(world)?.id !== wish.map) refuse('That move was asked for on another map.')
      return { type: 'map.move', moves: [{ creature: id, path: [wish.to] }] }
  }
}
