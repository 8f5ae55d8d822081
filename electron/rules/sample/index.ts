// The campaign that the first launch offers, made by the same commands that a GM would give.
import type { Id } from '../../../shared/basics'
import { blankStatBlock } from '../../../shared/blank'
import type { Command, CommandOf } from '../../../shared/commands'
import type { Point } from '../../../shared/map/grid'
import type { StatBlock } from '../../../shared/statblock'
import { play } from '../../core/engine/engine'
import type { Library } from '../../core/engine/game'
import { newCampaign, type Campaign } from '../../core/engine/state'
import { rulebookOf } from '../registry'
import { layOutWaterworks } from './adventure'

const scores = (str: number, dex: number, con: number, int: number, wis: number, cha: number) => ({
  str,
  dex,
  con,
  int,
  wis,
  cha,
})

interface Hero {
  name: string
  notes: string
  initiative: number
  points: number
  stats: CommandOf<'creature.create'>['stats']
}

const PARTY: Hero[] = [
  {
    name: 'Juno',
    notes: 'Courier. Knows every way into the city, and owes someone at each of them.',
    initiative: 19,
    points: 6,
    stats: { hp: 38, ac: 15, abilities: scores(10, 17, 14, 12, 13, 10), skills: { navigation: 6, stealth: 6 } },
  },
  {
    name: 'Brick',
    notes: 'Demolition foreman. Wears a road sign as a shield.',
    initiative: 13,
    points: 3,
    stats: {
      hp: 49,
      ac: 17,
      abilities: scores(17, 10, 16, 9, 12, 11),
      saves: { str: 6, con: 6 },
      skills: { athletics: 6 },
    },
  },
  {
    name: 'Moss',
    notes: 'Was a vet. Says that people are much the same, but complain more.',
    initiative: 10,
    points: 4,
    stats: { hp: 33, ac: 13, abilities: scores(9, 13, 12, 14, 17, 12), skills: { medicine: 6, perception: 6 } },
  },
  {
    name: 'Sprocket',
    notes: 'Fixes things. Came for the filter pumps, and will not leave without one.',
    initiative: 7,
    points: 2,
    stats: { hp: 32, ac: 14, abilities: scores(10, 14, 13, 18, 10, 12), skills: { circuitry: 7, mechanics: 7 } },
  },
]

const SLUICE_MOTHER: StatBlock = {
  ...blankStatBlock('sample-sluice-mother', 'Sluice Mother'),
  source: 'Sample campaign',
  size: 'huge',
  type: 'monstrosity',
  level: 16,
  cr: 9,
  hp: 168,
  hitDice: '16d12+64',
  ac: 15,
  acNote: 'silt-caked shell',
  movement: { swim: 40 },
  abilities: scores(20, 11, 18, 4, 13, 6),
  skills: { perception: 5 },
  senses: 'darkvision 60 ft., passive Perception 15',
  features: [
    { section: 'trait', name: 'Amphibious', text: 'She breathes both air and water.' },
    { section: 'action', name: 'Multiattack', text: 'She makes one Pincer attack and one Tail Sweep attack.' },
    {
      section: 'action',
      name: 'Pincer',
      text: 'Melee Weapon Attack: +9 to hit, reach 10 ft., one target. Hit: 18 (3d8 + 5) bludgeoning damage.',
    },
    {
      section: 'action',
      name: 'Tail Sweep',
      text: 'Melee Weapon Attack: +9 to hit, reach 15 ft., one target. Hit: 12 (2d6 + 5) slashing damage.',
    },
    {
      section: 'action',
      name: 'Bilge Jet (Recharge 5–6)',
      text: 'She empties her gland along a 30-foot line. Each creature in it makes a DC 15 Dexterity saving throw, taking 21 (6d6) acid damage on a failed save, or half as much damage on a successful one.',
    },
  ],
  notes: 'A crayfish that settled in the filter beds after The End, and never stopped growing.',
  systems: {
    'big-beasties': [
      { name: 'Body', size: 72, links: [] },
      { name: 'Pincer', size: 32, links: ['feature:Pincer'] },
      { name: 'Tail', size: 36, links: ['speed:swim', 'feature:Tail Sweep'] },
      { name: 'Gland', size: 28, links: ['feature:Bilge Jet (Recharge 5–6)'] },
    ],
  },
}

const SKITTERLING: StatBlock = {
  ...blankStatBlock('sample-skitterling', 'Skitterling'),
  source: 'Sample campaign',
  size: 'small',
  type: 'monstrosity',
  level: 3,
  cr: 0.25,
  hp: 13,
  hitDice: '3d6+3',
  ac: 13,
  movement: { swim: 30 },
  abilities: scores(11, 14, 12, 2, 10, 3),
  senses: 'darkvision 30 ft., passive Perception 10',
  features: [
    {
      section: 'action',
      name: 'Nip',
      text: 'Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) slashing damage.',
    },
  ],
  notes: 'One of her brood, the size of a dog.',
}

// prettier-ignore
const BROOD_PLACES: Point[] = [[10, 9], [8, 8], [8, 11], [9, 12]]

/** `mapImage` is the stored picture of its map, which is otherwise a blank grid. */
export function sampleCampaign(library: Library, mapImage?: string): Campaign {
  let state = newCampaign('The Waterworks')
  const run = (...commands: Command[]): Id[] => {
    // Nothing here is left to chance, so any dice will do.
    const played = play(state, commands, { dice: () => 1, library, rulebook: rulebookOf, events: () => [] })
    state = played.state
    return played.added
  }

  run({ type: 'campaign.preset', preset: 'element-133' })
  run({ type: 'alignment.limits', phase: 1, text: 'Levels 1 to 8. Only what could be scavenged from a modern town.' })
  for (const { name, notes, initiative, points, stats } of PARTY) {
    const creatures = run({ type: 'creature.create', kind: 'pc', name, initiative, stats: { level: 5, ...stats } })
    run(...creatures.map((creature): Command => ({ type: 'creature.edit', creature, notes })))
    run({ type: 'hero.award', creatures, points })
  }
  const brood = run(
    { type: 'creature.add', block: SLUICE_MOTHER, alias: 'Thing in the tank', initiative: 16 },
    { type: 'creature.add', block: SKITTERLING, count: 3, initiative: 12 },
  )
  run({ type: 'creature.defense', creatures: brood, kind: 'immune', against: 'radiation' })
  layOutWaterworks((...commands) => {
    run(...commands)
    return state
  }, mapImage)
  const party = Object.keys(state.creatures).filter((id) => !brood.includes(id))
  run(
    { type: 'map.put', creatures: party, at: [5, 9] },
    ...brood.map((id, index): Command => ({ type: 'map.put', creatures: [id], at: BROOD_PLACES[index]! })),
  )
  return state
}
