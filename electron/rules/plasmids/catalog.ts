import { MINUTE } from '../../../shared/basics'
import type { Plasmid } from '../../../shared/commands/rules/plasmids'
import { refuse } from '../../../shared/refusal'
import { note } from '../../core/creatures/changes'
import type { World } from '../../core/engine/game'

const BASIC = { level: 1, cost: 6, activation: 'standard action', range: 'self', target: '' }
const LASTING = { ...BASIC, duration: 10 * MINUTE, perLevel: true }

export const FAILSAFE: Plasmid = {
  ...LASTING,
  id: 'failsafe-senses',
  name: 'Failsafe Senses',
  text: 'Acts as if neither blinded nor deafened, though without darkvision or low-light vision while blinded. With its senses whole, +2 on Spot, Search and Listen.',
  changes: [
    { kind: 'ignoreCondition', name: 'blinded' },
    { kind: 'ignoreCondition', name: 'deafened' },
  ],
}

export const TRANSPOSITION: Plasmid = {
  ...BASIC,
  id: 'benign-transposition',
  name: 'Benign Transposition',
  activation: '1 round',
  range: '25 ft + 5 ft for every 2 levels',
  target: 'one willing creature, Large or smaller',
  text: 'The two change places without provoking. Gear up to a maximum load goes along; carried creatures stay.',
}

export const PAVLOV: Plasmid = {
  ...LASTING,
  id: 'pavlovs-incantation',
  name: 'Pavlov’s Incantation',
  text: 'Whatever bites the user makes a Fortitude save, or is nauseated through its next turn. With Intelligence 2 or less, it will not willingly bite the user again.',
  changes: [note('Whatever bites it saves or is nauseated')],
}

const BUILT_IN: Plasmid[] = [
  {
    ...BASIC,
    id: 'jaunt',
    name: 'Jaunt',
    activation: 'free action',
    text: 'Teleports 5 ft to a spot in view. It counts as a five-foot step, yet the user can still move, attack or step.',
  },
  FAILSAFE,
  TRANSPOSITION,
  PAVLOV,
]

/** The four, and the GM's own. One of the GM's with the same id takes the place of ours. */
export function plasmidsOf({ book }: World): Map<string, Plasmid> {
  const own = Object.values(book.setup.homebrew.plasmids ?? {}) as Plasmid[]
  return new Map([...BUILT_IN, ...own].map((plasmid) => [plasmid.id, plasmid]))
}

export const plasmidOf = (id: string, world: World): Plasmid =>
  plasmidsOf(world).get(id) ?? refuse(`There is no plasmid called “${id}”.`)

/** Those of these ids that still exist: the GM may delete one that is in use. */
export function existing(ids: readonly string[], world: World): Plasmid[] {
  if (ids.length === 0) return []
  const all = plasmidsOf(world)
  return ids.flatMap((id) => all.get(id) ?? [])
}
