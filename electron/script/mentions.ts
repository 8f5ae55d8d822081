// Whom an `@name` means.
import { pluralsOf } from '../../shared/plurals'
import { refuse } from '../../shared/refusal'
import { listed } from '../../shared/words'
import { atTable, everyone, isPresent, party, takesTurns } from '../core/creatures/roster'
import type { World } from '../core/engine/game'
import { nameKey, type Target } from '../core/engine/line'
import type { Creature } from '../core/engine/state'
import { segmentsOf } from '../core/creatures/badges'

export const GROUPS = new Map<string, { hint: string; members: (world: World) => Creature[] }>([
  ['party', { hint: 'every character who is here', members: party }],
  [
    'monsters',
    {
      hint: 'every monster still up',
      members: (world) => atTable(world).filter(({ id, kind }) => kind === 'monster' && takesTurns(id, world)),
    },
  ],
  ['all', { hint: 'everyone at the table', members: (world) => atTable(world).filter(isPresent) }],
  [
    'turn',
    { hint: 'whoever acts', members: (world) => atTable(world).filter(({ id }) => id === world.state.fight.active) },
  ],
])

export const someOf = (names: string[]): string =>
  listed(names.length > 6 ? [...names.slice(0, 5), `${names.length - 5} more`] : names, 'or')

const keyOf = ({ name }: Creature) => nameKey(name) || name

/** Both are packed: "direwolves" and "direwolf". */
export const isPluralOf = (said: string, one: string): boolean => pluralsOf(one).includes(said)

function creaturesCalled(said: string, world: World): Creature[] {
  const wanted = nameKey(said) || said
  const all = everyone(world)
  const exact = all.filter((one) => keyOf(one) === wanted)
  const group = GROUPS.get(wanted)
  if (group && exact.length === 0) {
    const members = group.members(world)
    return members.length > 0 ? members : refuse(`@${wanted} is nobody just now.`)
  }
  const found = exact.length > 0 ? exact : all.filter((one) => keyOf(one).includes(wanted))
  // A paused fight's Goblin is no rival to the one at the table.
  const here = found.filter(({ id }) => world.state.fight.order.includes(id))
  const meant = here.length > 0 ? here : found
  if (meant.length > 1) refuse(`@${said} could be ${someOf(meant.map(({ name }) => name))}.`)
  if (meant.length === 1) return meant
  const family = atTable(world).filter((one) => isPluralOf(wanted, nameKey(one.family)) && takesTurns(one.id, world))
  return family.length > 0 ? family : refuse(`Nobody is called “${said}”.`)
}

function partOf(creature: Creature, said: string, world: World): string {
  const parts = segmentsOf(creature, world) ?? refuse(`${creature.name} has no parts to aim at.`)
  const wanted = nameKey(said)
  const exact = parts.filter(({ name }) => nameKey(name) === wanted)
  const placed = /^\d+$/.test(wanted) ? parts.slice(Number(wanted) - 1, Number(wanted)) : undefined
  const [part, rival] =
    exact.length > 0 ? exact : (placed ?? parts.filter(({ name }) => nameKey(name).includes(wanted)))
  if (part && !rival) return part.id
  return refuse(`“${said}” is not one of ${creature.name}’s parts: ${someOf(parts.map(({ name }) => name))}.`)
}

export function mentioned(said: string, world: World): Target[] {
  const slash = said.lastIndexOf('/')
  const isName =
    slash < 1 || everyone(world).some(({ name }) => name.includes('/') && nameKey(name).startsWith(nameKey(said)))
  if (isName) return creaturesCalled(said, world).map((creature) => ({ creature }))
  return creaturesCalled(said.slice(0, slash), world).map((creature) => ({
    creature,
    aim: partOf(creature, said.slice(slash + 1), world),
  }))
}
