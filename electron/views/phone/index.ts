// What a phone is sent, built from a list of what is allowed.
import type { Id } from '../../../shared/basics'
import { NO_PARTS, type PhoneCharacter, type PhoneParts, type PhoneView } from '../../../shared/views/phone'
import type { PlayerCreature, PlayerView } from '../../../shared/views/player'
import { isCharacter } from '../../core/creatures/roster'
import { sheetOf } from '../../core/creatures/sheet'
import type { Library, World } from '../../core/engine/game'
import type { Creature, DueRoll } from '../../core/engine/state'
import { statusOf } from '../../features/phones/requests'
import { playerOf } from '../../features/phones/rule'
import { optionsOf } from '../../features/phones/wishes'
import { countersOf, leftOf } from '../../features/statblocks/counters'
import { REACTION } from '../../features/statblocks/uses'
import { viewWithCards } from '../player'
import { playerCreature } from '../player/creatures'
import type { WorldWithHistory } from '../story'
import { conditionsOf } from './conditions'
import { phoneRoll, rollsFor } from './rolls'
import { shelfOf } from './shelf'
import { spellsFor } from './spells'

/** One moment of play: all that the phones have in common, and what their own parts are made from. */
export interface PhoneFrame {
  world: World
  library: Library
  table: PlayerView
  /** By creature. */
  cards: Map<Id, PlayerCreature>
  shelf: Pick<PhoneParts, 'handouts' | 'recap'>
}

export function phoneFrame(table: WorldWithHistory & { library: Library }): PhoneFrame {
  const { view, cards } = viewWithCards(table)
  return { world: table.world, library: table.library, table: view, cards, shelf: shelfOf(table, view) }
}

export function characterIn(world: World, id: Id): Creature | undefined {
  const creature = world.state.creatures[id]
  return creature && isCharacter(creature) ? creature : undefined
}

function characterOf(creature: Creature, { world, cards }: PhoneFrame): PhoneCharacter {
  const { name, standing, boost, deathSaves } = playerCreature(creature, world)
  return {
    name,
    card: cards.get(creature.id)?.id,
    standing,
    hp: creature.hp,
    maxHp: sheetOf(creature, world).maxHp.value,
    tempHp: creature.tempHp,
    boost,
    deathSaves,
    conditions: creature.dead ? [] : conditionsOf(creature, world),
    gauges: world.book.contributionsFor('phoneGauges', creature).flatMap((of) => of(creature, world)),
    counters: [...countersOf(creature, world).values()]
      .filter(({ id }) => id !== REACTION.id || world.book.edition.hasActionKinds)
      .map((counter) => {
        const { id, label, max } = counter
        return { id, label, left: leftOf(creature, counter), max }
      }),
  }
}

function turnOf(card: string | undefined, { scene }: PlayerView): PhoneParts['turn'] {
  if (scene.name !== 'fight' || card === undefined) return null
  if (scene.active === card) return 'now'
  return scene.next === card ? 'next' : null
}

/** With null for `ticketFor`, no rolls are shown. */
export function phoneView(
  frame: PhoneFrame,
  id: Id,
  ticketFor: ((roll: DueRoll, place: number) => string) | null,
): PhoneView {
  const { world, table, shelf } = frame
  const creature = characterIn(world, id)
  if (!creature) return { ...NO_PARTS, table }
  const character = characterOf(creature, frame)
  const { requests, notes } = playerOf(world, id)
  return {
    character,
    paused: false,
    turn: turnOf(character.card, table),
    rolls: ticketFor
      ? rollsFor(creature, world).map((roll, place) => phoneRoll(roll, ticketFor(roll, place), creature, world))
      : [],
    options: optionsOf(creature, world)
      .filter(({ secret }) => !secret)
      .map(({ id, group, name, text, takesTargets }) => ({ id, group, name, text, takesTargets })),
    spells: spellsFor(creature, world, frame.library),
    requests: requests.map((one) => ({ number: one.number, text: one.text, status: statusOf(one, world) })),
    notes,
    ...shelf,
    table,
  }
}

/** For a script or a test. Real tickets are random, so these are numbered. */
export const viewOnJoining = (table: WorldWithHistory & { library: Library }, id: Id): PhoneView =>
  phoneView(phoneFrame(table), id, (_, place) => `ticket ${place + 1}`)
