// An effect that names a tag or a skill which no roll can carry would never apply.
import { expect, test } from 'vitest'
import { ABILITIES, EDITIONS, type EditionId } from '../../shared/basics'
import { editionOf } from '../../shared/editions'
import type { Change } from '../../shared/effects'
import { tagsOffered } from '../../shared/rollTags'
import { INITIATIVE, matches, type D20 } from '../core/rolls/d20'
import { openRolls } from '../core/rolls/questions'
import { script } from '../script/testing'
import { CLASSES, REPAIRS } from './element-133/vehicles'
import { KINDS } from './injuries/table'
import { HANGOVER, LIQUID_COURAGE, STAGES } from './intoxication/tables'
import { MUTATIONS } from './mutations/tables'
import { sheet } from './testing'

const RULES = 'radiation-35e mutations intoxication plasmids injuries element-133'
const table = (edition: EditionId) =>
  script(`edition ${edition}\nrules ${RULES}\npc Jim level 9 hp 900 con 30 dex 30 wis 30`)

const VEHICLES = [...CLASSES, ...REPAIRS]

const SCENES = [
  ...[...MUTATIONS.keys()].map((key) => [`mutate ${key} @jim`]),
  ['mutate sunlight sensitivity @jim', 'mutation use sunlight sensitivity @jim'],
  ...KINDS.map((kind) => [`injure ${kind} @jim`]),
  ['injure severed leg @jim', 'injury prosthesis @jim'],
  ['suit @jim', 'disease skin @jim'],
  ['plasmid learn failsafe @jim', 'plasmid use failsafe @jim'],
  ['cover half @jim', ...VEHICLES.map((vehicle) => `vehicle ${vehicle} @jim`)],
]

function changesIn(edition: EditionId): Change[] {
  const played = SCENES.flatMap((lines) => sheet(table(edition).play(...lines), 'jim').effects)
  const drink = [...STAGES, LIQUID_COURAGE, ...LIQUID_COURAGE.boons, { changes: HANGOVER }]
  const conditions = [...table(edition).world.book.conditions.values()]
  return [...played.map(({ change }) => change), ...[...drink, ...conditions].flatMap(({ changes = [] }) => changes)]
}

/** What the form can call for, what the rules ask for, and attacks. */
function rollsIn(edition: EditionId): D20[] {
  const t = table(edition).play(
    ...CLASSES.map((vehicle) => `steer ${vehicle} @jim`),
    ...REPAIRS.map((vehicle) => `repair ${vehicle} @jim`),
    'dose mild 3h @jim',
    'disease nerve @jim',
    'disease nerve @jim',
    'cond concentrating @jim',
    'dmg 5 @jim',
  )
  const asked = openRolls(t.world).map((roll) => ({ ...roll, roll: roll.kind }) as D20)
  const callable = [
    ...editionOf(edition).saves.map((ability) => ({ roll: 'save', ability }) as const),
    ...ABILITIES.map((ability) => ({ roll: 'check', ability }) as const),
    ...Object.entries(t.world.book.skills).map(([skill, ability]) => ({ roll: 'check', ability, skill }) as const),
  ].map((roll) => ({ ...roll, tags: tagsOffered(roll).map(({ tag }) => tag) }))
  const attacks = (['attack', 'attacked'] as const).map((roll) => ({ roll, tags: ['melee', 'ranged'] }))
  return [...asked, ...callable, ...attacks, INITIATIVE]
}

test.each(EDITIONS)('in %s, every tag and skill that an effect names is one that a roll can carry', (edition) => {
  const rolls = rollsIn(edition)
  const named = changesIn(edition).flatMap((change) =>
    'on' in change && (change.on.tag || change.on.skill) ? change.on : [],
  )
  // Concentration is a save in 5e and a check in 3.5e, and drink names both.
  const unmet = named.filter(
    (on) => !rolls.some((roll) => matches(on.tag === 'concentration' ? { ...on, roll: 'any' } : on, roll)),
  )
  expect(named.length).toBeGreaterThan(30)
  expect(unmet).toEqual([])
})
