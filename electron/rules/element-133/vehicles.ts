import { proficiencyFor } from '../../../shared/basics'
import type { Effect } from '../../../shared/effects'
import { refuse } from '../../../shared/refusal'
import { listed } from '../../../shared/words'
import { bonus } from '../../core/creatures/changes'
import type { D20 } from '../../core/rolls/d20'
import type { World } from '../../core/engine/game'
import { baseModifier } from '../../core/creatures/numbers'
import { levelOf } from '../../core/creatures/sheet'
import type { Creature } from '../../core/engine/state'
import { element133, gear, REF } from './rule'

export const CLASSES = ['Land', 'Water', 'Air'].flatMap((over) =>
  ['Light', 'Medium', 'Heavy'].map((size) => `${size} ${over}`),
)

/** What a class or background may add to Mechanics. */
export const REPAIRS = ['Aircraft', 'Boats', 'Military vehicles']

/** Navigation in a class of vehicle, or Mechanics on a kind of machine. */
export function checkFor(vehicle: string) {
  const skill = REPAIRS.includes(vehicle)
    ? ({ ability: 'int', skill: 'mechanics' } as const)
    : ({ ability: 'dex', skill: 'navigation' } as const)
  return { roll: 'check', ...skill, tags: [vehicle.toLowerCase()] } satisfies D20
}

/** The vehicle adds the proficiency bonus. With the skill's own, Navigation comes to double, and Mechanics to once. */
function effectsOf(creature: Creature, world: World): Effect[] {
  return gear.of(creature).vehicles.map((vehicle) => {
    const { ability, skill } = checkFor(vehicle)
    const proficiency = proficiencyFor(levelOf(creature, world))
    const modifier = baseModifier(creature, ability)
    const fromSkill = (creature.stats.skills[skill] ?? modifier) - modifier
    const doubles = skill === 'navigation'
    const by = Math.max(0, Math.min(proficiency, (doubles ? 2 : 1) * proficiency - fromSkill))
    return {
      source: doubles && fromSkill > 0 ? `${vehicle}, Get Away Driver` : vehicle,
      change: bonus(by, 'check', { skill, tag: vehicle.toLowerCase() }),
      ref: REF,
    }
  })
}

element133.contribute({ effects: effectsOf })

const known = (vehicle: string, among: string[]) =>
  among.includes(vehicle) ? vehicle : refuse(`“${vehicle}” is not one of ${listed(among, 'or')}.`)

const trained = element133.event<string[]>('vehicles', {
  gm: (vehicles, { who }) => `${who} is proficient with ${listed(vehicles) || 'no vehicles'}`,
})

element133.command('vehicles.set', (game, { creature: id, vehicles }) => {
  const all = [...CLASSES, ...REPAIRS]
  const wanted = vehicles.map((one) => known(one, all))
  const creature = game.creature(id)
  const kept = all.filter((one) => wanted.includes(one))
  gear.edit(creature).vehicles = kept
  trained.emit(game, creature, kept)
})

/** Its result is the line in the log. */
const steer = element133.roll('steer', { run: () => undefined })

element133.command('vehicles.check', (game, { creatures, vehicle, dc }) => {
  const { roll, ...test } = checkFor(known(vehicle, [...CLASSES, ...REPAIRS]))
  const why = CLASSES.includes(vehicle) ? `${vehicle} vehicle` : vehicle
  for (const creature of game.creatures(creatures)) {
    steer.ask(game, creature, { kind: roll, ...test, dc, why, ref: REF }, null)
  }
})

element133.verb({
  words: ['vehicle'],
  usage: 'vehicle heavy land @jim',
  help: 'Gives proficiency with a vehicle class, or with “off” takes it away.',
  suggest: () => [...CLASSES, ...REPAIRS].map((one) => one.toLowerCase()),
  parse: (line) => {
    const off = line.flag('off')
    const vehicle = line.oneOf([...CLASSES, ...REPAIRS])
    return line.targets().map(({ creature }) => {
      const others = gear.of(creature).vehicles.filter((one) => one !== vehicle)
      return { type: 'vehicles.set', creature: creature.id, vehicles: off ? others : [...others, vehicle] }
    })
  },
})

element133.verb({
  words: ['steer', 'drive', 'pilot'],
  usage: 'steer heavy land 15 @jim',
  help: 'Calls for a Navigation check in a vehicle of that class, with any DC.',
  suggest: () => CLASSES.map((one) => one.toLowerCase()),
  parse: (line) => ({ type: 'vehicles.check', creatures: line.ids(), vehicle: line.oneOf(CLASSES), dc: line.number() }),
})

element133.verb({
  words: ['repair'],
  usage: 'repair aircraft 15 @jim',
  help: 'Calls for a Mechanics check on aircraft, boats or military vehicles, with any DC.',
  suggest: () => REPAIRS.map((one) => one.toLowerCase()),
  parse: (line) => ({ type: 'vehicles.check', creatures: line.ids(), vehicle: line.oneOf(REPAIRS), dc: line.number() }),
})
