// A player's requests. Each is checked against what that player can see, so a refusal tells nothing new.
import type { Id } from '../../../shared/basics'
import type { Wish } from '../../../shared/commands/phones'
import { cellsOf, hasSpace } from '../../../shared/map/cells'
import { refuse } from '../../../shared/refusal'
import type { Asked, PhoneInputOf } from '../../../shared/requests/phone'
import { isPresent } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { pointsOf } from '../../core/rolls/boosts'
import { mapInUse } from '../../features/map/maps'
import { statusOf } from '../../features/phones/requests'
import { playerOf } from '../../features/phones/rule'
import { goesUnasked } from '../../features/phones/unasked'
import { optionOf, wishText } from '../../features/phones/wishes'
import { countersOf, leftOf } from '../../features/statblocks/counters'
import type { PhoneFrame } from '../../views/phone'
import type { InTurn } from './inTurn'

const MOST_WAITING = 5

const waitingOf = ({ id }: Creature, world: World) =>
  playerOf(world, id).requests.filter((one) => statusOf(one, world) === 'waiting')

function creaturesBehind(cardIds: string[], { cards }: PhoneFrame): Id[] {
  const owners = new Map([...cards].map(([creature, card]) => [card.id, creature]))
  return [...new Set(cardIds)].map((id) => owners.get(id) ?? refuse('That target is not in sight. Pick again.'))
}

export function askHandlers(inTurn: InTurn) {
  async function ask(wishOf: (creature: Creature, frame: PhoneFrame) => Wish): Promise<Asked> {
    let isDone = false
    await inTurn((creature, frame) => {
      const { world, cards } = frame
      if (!isPresent(creature)) refuse('Your character is out of play.')
      const wish = wishOf(creature, frame)
      isDone = goesUnasked(wish, creature, world)
      if (!isDone && waitingOf(creature, world).length >= MOST_WAITING)
        refuse(`${MOST_WAITING} of your requests wait for the GM already. Take one back, or wait.`)
      const text = wishText(wish, creature, world, (id) => cards.get(id)?.name ?? creature.publicName)
      return { type: 'phone.ask', creature: creature.id, wish, text }
    })
    return isDone ? 'done' : 'waiting'
  }

  return {
    'ask.damage': ({ targets, ...rest }: PhoneInputOf<'ask.damage'>) =>
      ask((creature, frame) => {
        if ((rest.points ?? 0) > pointsOf(creature, frame.world)) refuse('You do not have that many points to add.')
        return { kind: 'damage', targets: creaturesBehind(targets, frame), ...rest }
      }),
    'ask.heal': ({ targets, amount }: PhoneInputOf<'ask.heal'>) =>
      ask(({ id }, frame) => ({
        kind: 'heal',
        targets: targets.length > 0 ? creaturesBehind(targets, frame) : [id],
        amount,
      })),
    // Any name is taken, since to refuse one would tell which spells the GM has written.
    'ask.spell': ({ targets, ...rest }: PhoneInputOf<'ask.spell'>) =>
      ask((_, frame) => ({ kind: 'spell', targets: creaturesBehind(targets, frame), ...rest })),
    'ask.option': ({ option, targets }: PhoneInputOf<'ask.option'>) =>
      ask((creature, frame) => {
        const found = optionOf(creature, option, frame.world)
        if (!found || found.secret) refuse('You do not have that.')
        return { kind: 'option', option, targets: found.takesTargets ? creaturesBehind(targets, frame) : [] }
      }),
    'ask.counter': ({ counter, amount }: PhoneInputOf<'ask.counter'>) =>
      ask((creature, { world }) => {
        const found = countersOf(creature, world).get(counter)
        if (!found || leftOf(creature, found) < amount) refuse('You do not have that many left.')
        return { kind: 'counter', counter, amount }
      }),
    'ask.move': ({ to }: PhoneInputOf<'ask.move'>) =>
      ask(({ id }, { world, table, cards }) => {
        if (!table.map || !cards.get(id)?.space) refuse('Your token is not on the map.')
        if (!hasSpace(cellsOf(table.map.revealed), { at: to, side: 1 })) refuse('Pick a square that you can see.')
        return { kind: 'move', map: mapInUse(world).id, to }
      }),
    'ask.withdraw': async ({ number }: PhoneInputOf<'ask.withdraw'>) => {
      await inTurn((creature, { world }) => {
        if (!waitingOf(creature, world).some((one) => one.number === number)) refuse('That request no longer waits.')
        return { type: 'phone.withdraw', creature: creature.id, number }
      })
    },
  }
}
