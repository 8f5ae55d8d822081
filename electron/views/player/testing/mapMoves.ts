// What the GM does on a map in both worlds. Its west half is alike in both; the east, behind a wall, is never revealed.
import type { Command } from '../../../../shared/commands'
import type { Point } from '../../../../shared/map/grid'
import type { Region } from '../../../../shared/map/regions'
import type { Template } from '../../../../shared/map/templates'
import { atTable, inFight } from '../../../core/creatures/roster'
import { presentMap } from '../../../features/map/maps'
import type { SecretWorld } from './world'

const WEST = 20
const SQUARE = 50

const west = (w: SecretWorld): Point => [w.die(WEST - 4), w.die(12)]
const east = (w: SecretWorld): Point => [WEST + w.die(5) + w.secret(1, 8), w.die(5) + w.secret(1, 6)]
const rectangle = (from: Point, to: Point): Region => ({ kind: 'rectangle', from, to })

function openMap(w: SecretWorld): void {
  const picture = {
    image: `${w.secret('e', 'f').repeat(32)}.png`,
    width: w.secret(40, 45) * SQUARE,
    height: 20 * SQUARE,
    grid: { size: SQUARE, x: 0, y: 0 },
  }
  const name = w.secret('The troll’s cave', 'The vampire’s crypt')
  w.run({
    type: 'map.add',
    name,
    columns: w.secret(40, 45),
    rows: 20,
    picture,
    walls: [{ from: [WEST, 0], to: [WEST, 20] }],
  })
}

function play(w: SecretWorld): Command | undefined {
  const { id: creature } = w.pick(atTable(w.common)) ?? {}
  const commands: (Command | undefined)[] = [
    { type: 'map.fog', reveal: w.die(3) > 1, region: rectangle(west(w), west(w)) },
    {
      type: 'map.put',
      creatures: atTable(w.common)
        .map(({ id }) => id)
        .slice(0, w.die(4)),
      at: west(w),
    },
    creature ? { type: 'map.put', creatures: [creature], at: west(w) } : undefined,
    creature ? { type: 'map.move', moves: [{ creature, path: [west(w)] }] } : undefined,
  ]
  return w.pick(commands)
}

function undone(w: SecretWorld): void {
  const command = play(w)
  if (command) w.runAndUndo(command)
}

function prepare(w: SecretWorld): void {
  const door = w.secret('open', 'closed')
  w.run({ type: 'map.addWalls', walls: [{ from: east(w), to: [39, 19], door }] })
  w.run({ type: 'map.shape', name: `${w.secret('Lair', 'Tomb')} ${w.die(9999)}`, region: rectangle(east(w), [39, 19]) })
}

/** The second world has one more goblin: hidden in plain sight, or under the fog. */
function lurk(w: SecretWorld): void {
  const [hidden, initiative] = [w.die(2) === 1, w.die(20)]
  const at = hidden ? west(w) : east(w)
  if (w.isFirst || !inFight(w.common)) return
  const creatures = w.run({ type: 'creature.add', block: 'srd:goblin', hidden: true, initiative })
  for (const id of creatures) w.extras.add(id)
  w.run({ type: 'map.put', creatures, at }, { type: 'creature.hide', creatures, hidden })
}

/** Along the south edge, where nobody stands. The second world has a hidden caster's web too. */
function layArea(w: SecretWorld): void {
  const cube = (x: number): Template => ({ shape: 'cube', size: 10, origin: [x, 19] })
  const [seen, unseen] = [w.die(WEST - 2), w.die(WEST - 2)]
  w.run({ type: 'map.fog', reveal: true, region: rectangle([0, 18], [WEST - 1, 20]) })
  w.run({ type: 'map.lay', name: w.secret('Oil', 'Acid'), template: cube(seen), shown: true })
  w.run({ type: 'map.lay', name: w.secret('Pit', 'Glyph'), template: cube(w.secret(1, unseen)) })
  w.run({ type: 'map.lay', name: 'Grease', template: cube(w.secret(25, 30)), shown: true })
  if (w.isFirst || !inFight(w.common)) return
  const [creature = ''] = w.run({ type: 'creature.add', block: 'srd:goblin', hidden: true, initiative: 1 })
  w.extras.add(creature)
  w.run({ type: 'spell.cast', creature, spell: 'Web', targets: [], dc: 10, template: cube(unseen) })
  // Its zone goes with it, so that later moves pick among the same zones in both worlds.
  w.run({ type: 'creature.remove', creatures: [creature] })
}

export function onMap(w: SecretWorld): void {
  if (!presentMap(w.common)) return openMap(w)
  const other = w.pick([undone, prepare, lurk, layArea, undefined, undefined, undefined])
  if (other) return other(w)
  const command = play(w)
  if (command) w.run(command)
}
