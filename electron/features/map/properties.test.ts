import { expect, test } from 'vitest'
import { cellsOf, hasPoint } from '../../../shared/map/cells'
import { Refusal } from '../../../shared/refusal'
import { randomCommand } from '../../script/random'
import { seededDice } from '../../table/dice'
import { playerView } from '../../views/player'
import { isKnownToPlayers } from '../display/publicNames'
import { atlas, mapInUse, wallsOf } from './maps'
import { twoRooms } from './testing'

const SEEDS = Array.from({ length: Number(process.env.LEADSCREEN_SEEDS ?? 8) }, (_, seed) => seed + 1)
const SIDES = { large: 2, huge: 3, gargantuan: 4 }

function mapCommand(t, die) {
  const pick = (items) => items[die(Math.max(1, items.length)) - 1]
  const square = () => [die(20) - 1, die(10) - 1]
  const region = () => ({ kind: 'rectangle', from: square(), to: square() })
  const { creatures, zones } = t.world.state
  const [creature, zone] = [pick(Object.keys(creatures)) ?? 'none', pick(Object.keys(zones)) ?? 'none']
  const some = [creature, ...Object.keys(creatures).filter(() => die(3) === 1)]
  return pick([
    { type: 'map.put', creatures: some, at: square() },
    { type: 'map.move', moves: some.map((creature) => ({ creature, path: [square(), square()] })) },
    { type: 'map.move', moves: [{ creature, path: [square()] }] },
    { type: 'map.lift', creatures: [creature] },
    { type: 'map.shape', zone, region: region(), mode: pick(['replace', 'add', 'subtract']) },
    { type: 'map.shape', region: region() },
    { type: 'map.fog', reveal: die(2) === 1, region: region() },
    { type: 'map.lay', name: 'Oil', seconds: 60, template: { shape: 'sphere', size: 10, origin: square() } },
    { type: 'aura.save', bearer: creature, name: 'Glow', radius: 5 * die(3) },
    { type: 'zone.enter', zone, creatures: some, leaveOthers: die(2) === 1 },
    { type: 'zone.leave', zone, creatures: some },
    { type: 'creature.edit', creature, stats: { size: pick(['small', 'large', 'huge']) } },
    die(3) === 1 ? { type: 'zone.remove', zone } : { type: 'map.unshape', zone },
  ])
}

function playRandomly(t, seed, commandOf, check) {
  const die = seededDice(seed)
  for (let step = 0; step < 120; step++) {
    try {
      if (die(8) === 1) t.play(die(3) === 1 ? 'redo' : 'undo')
      else t.run(commandOf(die))
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
    }
    check()
  }
}

/** So that no undo reaches back into the setting up. */
const padded = (t) => t.play(...Array.from({ length: 20 }, (_, step) => `dmg ${1 + (step % 2)} @ann\nheal 2 @ann`))

function middlesOf({ stats }, [x, y]) {
  const side = SIDES[stats.size] ?? 1
  return Array.from({ length: side ** 2 }, (_, index) => [x + (index % side) + 0.5, y + Math.floor(index / side) + 0.5])
}

test.each(SEEDS)('zones, auras and fog agree with where creatures stand, after any play and undo: seed %i', (seed) => {
  const t = padded(twoRooms('zone Pit low\narea Pit 3 3 12 6\nadd 2 goblin\nadd ogre'))
  t.run({ type: 'map.removeWalls', walls: wallsOf(mapInUse(t.world)).map(({ id }) => id) })
  padded(t)
  // What is expected below holds on a floor with no walls, which would stop an aura.
  const commandOf = (die) => {
    const command = die(3) === 1 ? randomCommand(t.world, die, []) : mapCommand(t, die)
    return command.type === 'map.addWalls' ? commandOf(die) : command
  }
  let inside = 0
  playRandomly(t, seed, commandOf, () => {
    const { creatures, zones, fight } = t.world.state
    const { places, shapes } = atlas.of(t.world)
    for (const [id, { at }] of Object.entries(places)) {
      const creature = creatures[id]
      const middles = middlesOf(creature, at)
      const standsOn = (mask) => middles.some((middle) => hasPoint(cellsOf(mask), middle))
      for (const { id: zone, aura } of Object.values(zones)) {
        let expected = shapes[zone] && standsOn(shapes[zone].shape)
        if (!shapes[zone] && aura && places[aura.bearer]) {
          const near = middlesOf(creatures[aura.bearer], places[aura.bearer].at).some(([x, y]) =>
            middles.some(([a, b]) => 5 * Math.max(Math.abs(a - x), Math.abs(b - y)) <= aura.radius),
          )
          expected = near && id !== aura.bearer && fight.order.includes(id) === fight.order.includes(aura.bearer)
        }
        if (expected !== undefined) expect(creature.zones.includes(zone)).toBe(expected)
        if (expected) inside++
      }
      if (creature.kind !== 'monster' || standsOn(mapInUse(t.world).revealed)) expect(creature.fogged).toBeUndefined()
      else if (!isKnownToPlayers(t.world, creature)) expect(creature).toMatchObject({ fogged: true, publicName: '' })
    }
  })
  expect(inside).toBeGreaterThan(0)
})

test.each(SEEDS)('while the party keeps to its side of a closed door, the far side stays unknown: seed %i', (seed) => {
  const t = padded(twoRooms('add troll').play('put 10 4 @troll', 'start'))
  const commandOf = (die) => {
    const near = () => [die(10) - 1, die(10) - 1]
    const creature = t.creature(die(2) === 1 ? 'jim' : 'ann').id
    return [
      { type: 'map.put', creatures: [t.creature('jim').id, t.creature('ann').id], at: near() },
      { type: 'map.move', moves: [{ creature, path: [near(), near()] }] },
      { type: 'map.shape', region: { kind: 'rectangle', from: near(), to: [20, 10] } },
      { type: 'turn.next' },
    ][die(4) - 1]
  }
  playRandomly(t, seed, commandOf, () => {
    expect(Math.max(0, ...cellsOf(mapInUse(t.world).revealed).flat())).toBeLessThanOrEqual(10 * 8)
    expect(JSON.stringify(playerView(t.table))).not.toMatch(/troll/i)
  })
  expect(mapInUse(t.world).revealed).not.toBe('')
})
