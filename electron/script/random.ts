// Commands as a careless GM would give them, for property tests and the soak. Some will be refused.
import { ABILITIES, DAMAGE_TYPES, DAY, HOUR, MINUTE, type Id, type Json } from '../../shared/basics'
import type { Command } from '../../shared/commands'
import type { Point } from '../../shared/map/grid'
import type { Action, Field, Panel } from '../../shared/views/panel'
import { badgesOf, segmentsOf } from '../core/creatures/badges'
import { blockOf, atTable, everyone, inFight } from '../core/creatures/roster'
import type { DiceSource } from '../core/rolls/dice'
import type { World } from '../core/engine/game'
import { hitLanded } from '../core/combat/hits'
import { openOffers, openRolls } from '../core/rolls/questions'
import { rangeFor } from '../core/rolls/rolls'
import type { Creature, GameEvent } from '../core/engine/state'
import { boardsOf } from '../features/display/display'
import { presentMap } from '../features/map/maps'
import { linkIn } from '../features/statblocks/features'
import { focusOf } from '../views/gm/focus'

const MONSTERS = ['goblin', 'ghoul', 'troll', 'adult-red-dragon', 'mage', 'ogre']

class Chance {
  constructor(readonly die: DiceSource) {}
  oneIn = (odds: number): boolean => this.die(odds) === 1
  pick = <Item>(items: readonly Item[]): Item | undefined => items[this.die(Math.max(1, items.length)) - 1]
  of = <Item>(...items: [Item, ...Item[]]): Item => this.pick(items) as Item
  some = (creatures: readonly Creature[]): Id[] => creatures.filter(() => this.oneIn(2)).map(({ id }) => id)
}

function valueFor(field: Field, world: World, chance: Chance): Json | undefined {
  switch (field.input) {
    case 'number':
      return Math.min(field.max ?? Infinity, (field.min ?? 0) + chance.die(field.max === undefined ? 20 : 6) - 1)
    case 'text':
      return field.value ?? 'Something'
    case 'duration':
      return chance.of(MINUTE, HOUR, 5 * HOUR)
    case 'check':
      return chance.oneIn(2)
    case 'choice':
      return chance.pick(field.options)?.value
    case 'creatures':
      return chance.some(atTable(world))
    case 'choices':
      return field.options.filter(() => chance.oneIn(3)).map(({ value }) => String(value))
  }
}

const actionsIn = ({ parts }: Panel): Action[] =>
  parts.flatMap((part) => {
    if (part.part === 'list') return part.items.flatMap(({ actions = [] }) => actions)
    return part.part === 'actions' ? part.actions : []
  })

/** Whatever buttons the rule systems show, so that a new system is covered with no word here. */
function press(creature: Creature, world: World, chance: Chance): Command | undefined {
  const { panels, actions } = focusOf(creature, world)
  const panel = chance.pick(chance.oneIn(4) ? boardsOf(world) : panels)
  const action = chance.pick(panel && !chance.oneIn(10) ? actionsIn(panel) : actions)
  const values = action?.fields?.map((field) => [field.name, valueFor(field, world, chance)])
  return action && ({ ...action.command, ...Object.fromEntries(values ?? []) } as Command)
}

function answer(world: World, chance: Chance): Command | undefined {
  const offer = chance.pick(openOffers(world))
  if (offer && chance.oneIn(2)) {
    const picked = offer.picked && chance.some(atTable(world))
    return { type: 'offer.answer', offer: offer.id, choice: chance.pick(offer.choices)?.id, picked }
  }
  const open = openRolls(world)
  const roll = chance.pick(open)
  if (!roll) return undefined
  const { min, max } = rangeFor(roll) ?? { min: 1, max: 25 }
  return chance.of<Command>(
    {
      type: 'roll.answer',
      roll: roll.id,
      total: min + chance.die(max - min + 1) - 1,
      final: chance.oneIn(2),
      boost: chance.oneIn(6) ? chance.die(3) : undefined,
    },
    { type: 'roll.roll', rolls: open.map(({ id }) => id) },
    { type: 'roll.mark', roll: roll.id, passed: chance.oneIn(2) },
    { type: 'roll.waive', rolls: [roll.id] },
  )
}

function arrival(world: World, chance: Chance): Command {
  const characters = everyone(world).filter(({ kind, dead }) => kind === 'pc' && !dead).length
  const stats = { level: chance.die(10), hp: 20 + chance.die(60), abilities: { con: 7 + chance.die(10) } }
  if (characters < 3) return { type: 'creature.create', kind: 'pc', name: `Hero ${world.state.nextId}`, stats }
  const disguise = { hidden: chance.oneIn(4), alias: chance.oneIn(4) ? 'Stranger' : undefined }
  if (chance.oneIn(3))
    return {
      type: 'creature.create',
      kind: 'monster',
      name: 'Hulk',
      stats: { cr: 4 + chance.die(12), hp: 100 + chance.die(150), size: 'huge' },
      ...disguise,
    }
  return { type: 'creature.add', block: `srd:${chance.pick(MONSTERS)}`, count: chance.die(2), ...disguise }
}

function zone(creature: Creature, world: World, chance: Chance): Command | undefined {
  const known = chance.pick(Object.keys(world.state.zones))
  if (known && !chance.oneIn(5))
    return { type: creature.zones.includes(known) ? 'zone.leave' : 'zone.enter', zone: known, creatures: [creature.id] }
  const [rule, levels] = chance.pick(world.book.contributions('zoneLevels')) ?? []
  return (
    rule && {
      type: 'zone.save',
      zone: known,
      name: 'The pit',
      levels: { [rule.id]: String(chance.pick(levels ?? [])?.value) },
    }
  )
}

function time(world: World, chance: Chance): Command {
  if (world.state.skips.length > 0) return { type: chance.of('skip.breakOff', 'skip.resume', 'skip.drop') }
  const pace = chance.of('ask', 'auto')
  if (chance.oneIn(3)) return { type: 'rest', kind: chance.of('short', 'long'), pace }
  return { type: 'skip.start', seconds: chance.of(MINUTE, HOUR, 7 * HOUR, 2 * DAY), pace, sleep: chance.oneIn(2) }
}

function fight(world: World, chance: Chance): Command {
  const paused = chance.pick(Object.keys(world.state.paused))
  if (paused && chance.oneIn(3)) return { type: 'fight.resume', fight: paused }
  if (!inFight(world)) return { type: 'fight.start' }
  return chance.oneIn(4)
    ? { type: chance.of('fight.end', 'fight.pause', 'turn.previous', 'turn.delay', 'turn.ready') }
    : { type: 'turn.next' }
}

function useFeature(user: Creature, world: World, chance: Chance): Command | undefined {
  const block = blockOf(user, world)
  const feature = block && chance.pick(block.features.filter(({ section }) => section !== 'trait'))
  const targets = chance.some(atTable(world)).map((creature) => ({ creature }))
  return feature && { type: 'feature.use', creature: user.id, ...linkIn(block, feature), targets }
}

function onMap(creature: Creature, { columns, rows }: { columns: number; rows: number }, chance: Chance): Command {
  const square = (): Point => [chance.die(columns) - 1, chance.die(rows) - 1]
  return chance.of<Command>(
    { type: 'map.move', moves: [{ creature: creature.id, path: [square()] }] },
    { type: 'map.put', creatures: [creature.id], at: square() },
    { type: 'map.fog', reveal: chance.oneIn(2), region: { kind: 'brush', points: [square(), square()], radius: 1 } },
    { type: 'map.addWalls', walls: [{ from: square(), to: square(), door: 'closed' }] },
  )
}

/** With the game session's events, it also takes hits back. */
export function randomCommand(world: World, dice: DiceSource, events: readonly GameEvent[] = []): Command {
  const chance = new Chance(dice)
  const table = atTable(world)
  const creature = chance.pick(table)
  if (!creature || (table.length < 5 && chance.oneIn(2))) return arrival(world, chance)
  const map = presentMap(world)
  if (map && chance.oneIn(4)) return onMap(creature, map, chance)
  const creatures = [creature.id]
  const hit = (): Command => ({
    type: 'damage',
    targets: [
      { creature: creature.id, aim: chance.pick(segmentsOf(creature, world) ?? [])?.id, saved: chance.oneIn(5) },
    ],
    damage: [{ dice: chance.of('3', '2d6+2', '4d8', '30'), damageType: chance.pick(DAMAGE_TYPES) }],
    attacker: chance.pick(table)?.id,
    critical: chance.oneIn(8),
  })
  const often = [hit, () => fight(world, chance), () => press(creature, world, chance), () => answer(world, chance)]
  const seldom: (() => Command | undefined)[] = [
    () => (table.length < 10 ? arrival(world, chance) : { type: 'creature.remove', creatures }),
    () => time(world, chance),
    () => useFeature(creature, world, chance),
    () => zone(creature, world, chance),
    () => ({ type: 'heal', creatures, dice: chance.of('5', '4d8+4') }),
    () => ({ type: 'tempHp', creatures, dice: '1d10' }),
    () => ({
      type: 'status.add',
      creatures,
      name: chance.pick([...world.book.conditions.keys()]) ?? 'prone',
      rounds: chance.die(3),
    }),
    () => chance.pick(badgesOf(creature, world))?.end,
    () => ({ type: 'creature.hide', creatures, hidden: !creature.hidden && creature.kind === 'monster' }),
    () => ({ type: 'creature.absent', creatures, absent: !creature.absent && chance.oneIn(3) }),
    () => ({
      type: 'creature.stage',
      creatures: [chance.pick(everyone(world))?.id ?? creature.id],
      on: !chance.oneIn(3),
    }),
    () => ({
      type: 'creature.override',
      creature: creature.id,
      number: chance.pick(ABILITIES) ?? 'con',
      value: 5 + chance.die(15),
    }),
    () => ({ type: 'initiative.set', creatures, value: chance.die(25) }),
    () => ({ type: 'cure', creatures, cure: chance.of('lesser', 'greater', 'disease') }),
    () =>
      creature.dead
        ? chance.of<Command>({ type: 'creature.remove', creatures }, { type: 'life.set', creatures, to: 'alive' })
        : undefined,
    () => ({ type: 'hit.takeBack', event: chance.pick(events.slice(-20).filter(hitLanded.read))?.id ?? 0 }),
    () => (chance.oneIn(4) ? { type: 'session.end' } : undefined),
  ]
  return (chance.oneIn(3) ? chance.pick(seldom) : chance.pick(often))?.() ?? hit()
}
