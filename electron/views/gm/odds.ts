// What going into a zone would bring, worked out from the rolls that its rules would ask for.
import type { Id } from '../../../shared/basics'
import type { Odds } from '../../../shared/requests/map'
import type { TestView } from '../../../shared/views/gm'
import { isPresent } from '../../core/creatures/roster'
import { play } from '../../core/engine/engine'
import type { EngineDeps, World } from '../../core/engine/game'
import type { Creature, DueRoll } from '../../core/engine/state'
import { diceOf, rangeOf } from '../../core/rolls/dice'
import { openOffers, openRolls } from '../../core/rolls/questions'
import { dcOf, resultOf, rollName, testFor } from '../../core/rolls/rolls'
import { mapRule } from '../../features/map/maps'
import { creatureLookup, gmText } from '../story'
import { zoneCrossed } from '../../core/creatures/zones'

const FACES = Array.from({ length: 20 }, (_, index) => index + 1)

function chanceOfFace(face: number, edge: TestView['edge']): number {
  if (!edge) return 1 / 20
  return (2 * (edge === 'advantage' ? face : 21 - face) - 1) / 400
}

/** What added dice can come to, each as likely as the next. That is exact for single dice, such as bless's. */
function sumsOf(added: TestView['dice'] = []): number[] {
  return added.reduce(
    (sums, { dice }) => {
      const { min, max } = rangeOf(diceOf(dice))
      return sums.flatMap((sum) => Array.from({ length: max - min + 1 }, (_, index) => sum + min + index))
    },
    [0],
  )
}

function rollText(roll: DueRoll, creature: Creature, world: World): string {
  const [test, dc] = [testFor(roll, creature, world), dcOf(roll)]
  if (!test || dc === undefined) return `${roll.why}: ${rollName(roll, world)}`
  const sums = sumsOf(test.dice)
  let failing = 0
  for (const natural of FACES)
    for (const added of sums)
      if (!resultOf(roll, creature, { natural, total: natural + test.value + added }, world).passed)
        failing += chanceOfFace(natural, test.edge) / sums.length
  return `${rollName(roll, world)} DC ${dc}: ${Math.round(100 * failing)}% to fail`
}

/** A dry run in which every roll is left open, and no token goes anywhere. */
export function oddsOf(world: World, zone: Id, ids: readonly Id[], deps: EngineDeps): Odds[] {
  const entering = ids.filter((id) => {
    const creature = world.state.creatures[id]
    return creature && isPresent(creature) && !creature.zones.includes(zone)
  })
  if (entering.length === 0) return []
  const { [mapRule.id]: _, ...records } = world.state.records
  const before = {
    ...world.state,
    records,
    due: {},
    offers: {},
    setup: { ...world.state.setup, rolls: 'ask' as const },
  }
  const { state, events, certain } = play(before, [{ type: 'zone.enter', zone, creatures: entering }], deps)
  const after = { state, book: deps.rulebook(state.setup) }
  const cast = creatureLookup(events, after)
  const sure = events.slice(0, certain).filter((event) => !zoneCrossed.read(event))
  return entering.map((id) => ({
    creature: id,
    lines: [
      ...sure.flatMap((event) => (event.who === id && gmText(event, cast, after)) || []),
      ...openRolls(after).flatMap((roll) => (roll.creature === id ? rollText(roll, state.creatures[id]!, after) : [])),
      ...openOffers(after).flatMap(({ creature, picked = [creature], why }) => (picked.includes(id) ? why : [])),
    ],
  }))
}
