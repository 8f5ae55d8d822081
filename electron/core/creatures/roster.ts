// Who is where. These lists are to read: change a creature through `game.creature(id)`.
import { LAIR, type Id } from '../../../shared/basics'
import { oncePer, sumBy } from '../../../shared/collections'
import type { StatBlock } from '../../../shared/statblock'
import type { Standing } from '../../../shared/views/gm'
import type { World } from '../engine/game'
import { readDraft } from '../engine/readDraft'
import type { Campaign, Creature } from '../engine/state'

export const blockOf = (creature: Creature, world: World): StatBlock | undefined =>
  creature.block === undefined ? undefined : readDraft(world.state.blocks)[creature.block]

export const isCharacter = (creature: Creature): boolean => creature.kind === 'pc'

/** Time passes for it. */
export const isPresent = (creature: Creature): boolean => !creature.dead && !creature.absent && !creature.waiting

const listOf = oncePer((creatures: Record<Id, Creature>): readonly Creature[] => Object.values(creatures))
const seated = oncePer((creatures: Record<Id, Creature>) =>
  oncePer((order: Id[]): readonly Creature[] => order.map((id) => creatures[id]).filter((one) => one !== undefined)),
)

export const everyone = (world: World): readonly Creature[] => listOf(readDraft(world.state.creatures))

/** In initiative order, with the absent and the dead. */
export const atTable = ({ state }: World): readonly Creature[] =>
  seated(readDraft(state.creatures))(readDraft(state.fight.order))

/** Finds those at the table whose stat block passes the test, at next to no cost where none does. */
export function atTableWith(test: (block: StatBlock) => boolean): (world: World) => Creature[] {
  const keysIn = oncePer(
    (blocks: Campaign['blocks']) => new Set(Object.entries(blocks).flatMap(([key, block]) => (test(block) ? key : []))),
  )
  return (world) => {
    const keys = keysIn(readDraft(world.state.blocks))
    return keys.size === 0 ? [] : atTable(world).filter(({ block = '' }) => keys.has(block))
  }
}

const idsIn = oncePer((order: Id[]): ReadonlySet<Id> => new Set(order))

/** Whoever is at the table, and the lair if it has a turn. */
export const seatedIds = ({ state }: World): ReadonlySet<Id> => idsIn(readDraft(state.fight.order))

/** The living characters who are here. */
export const party = (world: World): Creature[] => atTable(world).filter((one) => isCharacter(one) && isPresent(one))

export const inFight = (world: World): boolean => world.state.fight.round > 0

/** By the GM, or by a map's fog. */
export const isHidden = ({ hidden, fogged }: Creature): boolean => hidden || !!fogged

/** Hidden; or a monster or ally that is away from the table, where players cannot see what befalls it. */
export const isOutOfSight = (creature: Creature, world: World): boolean =>
  isHidden(creature) || (!isCharacter(creature) && (creature.absent || !seatedIds(world).has(creature.id)))

const survivesAtZero = (creature: Creature, world: World): boolean =>
  world.book.contributionsFor('survivesAtZero', creature).some((survives) => survives(creature, world))

export const nonlethalOf = (creature: Creature, world: World): number =>
  sumBy(world.book.contributionsFor('nonlethal', creature), (of) => of(creature, world))

export function standingOf(creature: Creature, world: World): Standing {
  if (creature.hp > 0 && !creature.dead) return 'up'
  // In 3.5e a creature at exactly 0 is disabled, and still acts.
  const down = creature.dead || creature.hp <= world.book.edition.unconsciousAt
  if (!down) return 'up'
  if (creature.kind === 'monster') return !creature.dead && survivesAtZero(creature, world) ? 'up' : 'defeated'
  if (creature.dead) return 'dead'
  return creature.stable ? 'stable' : 'dying'
}

export function takesTurns(id: Id, world: World): boolean {
  if (id === LAIR) return true
  const creature = world.state.creatures[id]
  return !!creature && isPresent(creature) && standingOf(creature, world) !== 'defeated'
}

/** Those whose turn in this round is still to come, in order. A turn that has begun, and was stepped back from, is first. */
export function yetToAct({ state }: World): Id[] {
  const { order, done, active, round } = state.fight
  const began = readDraft(state.fight.began)
  const hasBegun = (id: Id) => (began[id] ?? 0) >= round
  const gone = new Set([...readDraft(done), active])
  const waiting = readDraft(order).filter((id) => !gone.has(id))
  return [...waiting.filter(hasBegun), ...waiting.filter((id) => !hasBegun(id))]
}

/** The rest of this round, and then the next. */
export const comingTurns = (world: World): Id[] => [...yetToAct(world), ...readDraft(world.state.fight.order)]

export const idsOf = (creatures: readonly Creature[]): Id[] => creatures.map(({ id }) => id)

/** Less those that have left the campaign. */
export const stillHere = ({ state }: World, ids: readonly Id[]): Id[] => ids.filter((id) => id in state.creatures)
