// The players' view, built from a list of what is allowed.
import { ROUND, type Id } from '../../../shared/basics'
import { dayIn, yearText } from '../../../shared/calendar'
import type { AskedRoll, MapAsSeen, PlayerCreature, PlayerView, Scene } from '../../../shared/views/player'
import { durationText, timeOfDay, unnumbered } from '../../../shared/words'
import { atTable, inFight, isCharacter, takesTurns, isHidden } from '../../core/creatures/roster'
import { boardsShown, displayState } from '../../features/display/display'
import { openPage } from '../../features/display/pages'
import { ruleScenes } from '../../features/display/scenes'
import { geigerOf } from '../../features/map/geiger'
import { calendarOf } from '../../features/schedule/calendar'
import { eventsOf } from '../../features/schedule/events'
import type { Library, World } from '../../core/engine/game'
import { isSecretRoll, openRolls } from '../../core/rolls/questions'
import { rollName } from '../../core/rolls/rolls'
import type { Creature } from '../../core/engine/state'
import type { WorldWithHistory } from '../story'
import { playerCreature } from './creatures'
import { withFigure } from './figures'
import { seenMap, type SeenMap } from './map'
import { recapOf } from './recap'

export const BLACK: PlayerView = { scene: { name: 'black' }, creatures: [], boards: [], asked: [] }
export const NO_CAMPAIGN: PlayerView = { ...BLACK, scene: { name: 'card', campaign: 'Leadscreen' } }

const inSight = (world: World): Creature[] => atTable(world).filter((one) => !isHidden(one) && !one.absent)

/** By creature, in the order that players see. */
type Cards = Map<Id, PlayerCreature>

function cardsOf(creatures: Creature[], world: World, seen?: SeenMap): Cards {
  const taken = new Set<string>()
  return new Map(
    creatures.map((creature) => {
      let card = playerCreature(creature, world)
      const space = seen?.spaces.get(creature.id)
      if (space) card = { ...card, space }
      while (taken.has(card.id)) card = { ...card, id: `${card.id}+` }
      taken.add(card.id)
      return [creature.id, card]
    }),
  )
}

function fightOf(world: World, seen?: SeenMap): { scene: Scene; cards: Cards } {
  const { order, done, shown } = world.state.fight
  const cards = cardsOf(inSight(world), world, seen)
  const isSeen = (id: Id) => cards.has(id) && takesTurns(id, world)
  const coming = [...order.filter((id) => !done.includes(id)), ...order].filter(isSeen)
  // When the fight opens on something hidden, the first whom players know of seems to be up.
  const now = shown.active && cards.has(shown.active) ? shown.active : coming[0]
  const next = coming.find((id) => id !== now)
  const acting = cards.get(now ?? '')
  return {
    scene: {
      name: 'fight',
      round: Math.max(1, shown.round),
      active: acting?.id ?? null,
      next: cards.get(next ?? '')?.id ?? null,
      timer: acting?.side === 'character' ? displayState.of(world).timer : null,
    },
    cards,
  }
}

/** A round that something hidden has begun has not begun for the players. */
export function knownClock(world: World): number {
  const { clock, fight } = world.state
  return clock - (inFight(world) ? Math.max(0, fight.round - Math.max(1, fight.shown.round)) * ROUND : 0)
}

const countdownsOf = (world: World): string[] =>
  eventsOf(world).flatMap(({ name, at, shown }) => (shown ? `${name}: ${durationText(at - knownClock(world))}` : []))

/** Monsters on the map before a fight. They have no numbers and go by place, since either could tell of others. */
function onlookersOf(world: World, { spaces }: SeenMap): [Id, PlayerCreature][] {
  const placed = inSight(world).flatMap((creature) => {
    const space = spaces.get(creature.id)
    if (!space || creature.kind !== 'monster') return []
    const card = playerCreature(creature, world)
    return { ...card, id: creature.id, name: unnumbered(card.name), space }
  })
  placed.sort((a, b) => a.space.at[1] - b.space.at[1] || a.space.at[0] - b.space.at[0] || a.name.localeCompare(b.name))
  return placed.map((card, index) => [card.id, { ...card, id: `${card.name} #${index}` }])
}

function partyOf(world: World, seen?: SeenMap): { scene: Scene; cards: Cards } {
  const [known, calendar] = [knownClock(world), calendarOf(world)]
  const date = {
    day: dayIn(known, calendar),
    time: timeOfDay(known),
    ...(calendar && { year: yearText(known, calendar) }),
  }
  const party = inSight(world).filter(({ kind }) => kind !== 'monster')
  party.sort((a, b) => Number(isCharacter(b)) - Number(isCharacter(a)) || a.publicName.localeCompare(b.publicName))
  return {
    scene: { name: 'party', campaign: world.state.name, ...date },
    cards: new Map([...cardsOf(party, world, seen), ...(seen ? onlookersOf(world, seen) : [])]),
  }
}

function askedOf(world: World): AskedRoll[] {
  const asked = new Map<string, Set<string>>()
  for (const roll of openRolls(world)) {
    const creature = world.state.creatures[roll.creature]
    if (!creature || !isCharacter(creature) || creature.hidden) continue
    // That a roll is held would tell of a near miss.
    if (roll.held || isSecretRoll(roll, creature)) continue
    const what = rollName(roll, world)
    asked.set(what, (asked.get(what) ?? new Set<string>()).add(creature.publicName))
  }
  return [...asked].map(([what, who]) => ({ what, who: [...who] }))
}

/** A scene with no creatures in it, if the GM has chosen one and it has something to show. */
function stillOf(table: WorldWithHistory, hasMap: boolean): Scene | undefined {
  const { world } = table
  const { scene, between } = displayState.of(world)
  if (scene === 'recap') return recapOf(table)
  const given = ruleScenes(world).find(({ name }) => name === scene)
  if (given) return given
  const idle = scene === 'follow' && !inFight(world) && (between || !(hasMap || inSight(world).some(isCharacter)))
  if (scene === 'card' || idle) return { name: 'card', campaign: world.state.name, session: world.state.session }
  const shown = openPage(world)
  return shown && { name: 'handout', ...shown }
}

type Watched = WorldWithHistory & { library: Library }

function playOf({ world, library }: Watched, showsFight: boolean, seen?: SeenMap): { scene: Scene; cards: Cards } {
  const { scene, cards } = showsFight ? fightOf(world, seen) : partyOf(world, seen)
  return { scene, cards: new Map([...cards].map(([id, card]) => [id, withFigure(card, library)])) }
}

/** The map as Follow play has it, whatever scene is on. */
export function mapAsSeen(table: Watched): MapAsSeen {
  const seen = seenMap(table.world)
  const { scene, cards } = playOf(table, inFight(table.world), seen)
  const active = scene.name === 'fight' ? scene.active : null
  return { creatures: [...cards.values()], areas: seen?.map.areas ?? [], active }
}

/** `cards` says whose each card is, and stays in the main process. */
export function viewWithCards(table: Watched): { view: PlayerView; cards: Cards } {
  const { world } = table
  const asked = askedOf(world)
  const followsPlay = displayState.of(world).scene !== 'party'
  const seen = followsPlay ? seenMap(world) : undefined
  const still = stillOf(table, !!seen)
  if (still) return { view: { scene: still, creatures: [], boards: [], asked }, cards: new Map() }
  const geiger = geigerOf(world)
  const { scene, cards } = playOf(table, inFight(world) && followsPlay, seen)
  const view = {
    scene,
    creatures: [...cards.values()],
    ...(seen && { map: seen.map }),
    ...(geiger && { geiger }),
    boards: [...countdownsOf(world), ...boardsShown(world)],
    asked,
  }
  return { view, cards }
}

export const playerView = (table: Watched): PlayerView => viewWithCards(table).view
