// `do`, and the lines that go with it.
import { DAMAGE_TYPES } from '../../../shared/basics'
import type { CommandOf } from '../../../shared/commands'
import { refuse } from '../../../shared/refusal'
import { SECTIONS, type Feature, type StatBlock } from '../../../shared/statblock'
import { bareName, listed } from '../../../shared/words'
import { blockOf } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import { nameKey, type Line } from '../../core/engine/line'
import type { Creature } from '../../core/engine/state'
import { openRolls } from '../../core/rolls/questions'
import { linkIn } from './features'
import { readingOf } from './reading'
import { statBlocks } from './rule'

interface Usable {
  name: string
  feature: Feature
  activity?: number
  /** Of those with one name, the lowest is meant. */
  rank: number
}

/** Its features, and their parts that have names: "Sleep Breath", or 3.5e's "bite". */
function usablesIn(block: StatBlock | undefined): Usable[] {
  return (block?.features ?? []).flatMap((feature) => {
    if (!feature.name || !block) return []
    const { activities, routines } = readingOf(feature, block)
    const rank =
      (activities.length + routines.length > 0 ? 0 : 20) +
      (feature.section === 'trait' ? 10 : SECTIONS.indexOf(feature.section))
    const parts = activities.flatMap(({ name }, activity) =>
      name ? { name, feature, activity, rank: rank + 0.5 } : [],
    )
    return [{ name: bareName(feature.name), feature, rank }, { name: feature.name, feature, rank }, ...parts]
  })
}

const singular = (key: string) => key.replace(/s$/, '')

function usableCalled(words: string, user: Creature, world: World): Usable {
  const all = usablesIn(blockOf(user, world)).sort((a, b) => a.rank - b.rank)
  const said = nameKey(words)
  const exact =
    all.find(({ name }) => nameKey(name) === said) ?? all.find(({ name }) => singular(nameKey(name)) === singular(said))
  if (exact) return exact
  const near = all.filter(({ name }) => said && nameKey(bareName(name)).includes(said))
  const namesOf = (some: Usable[]) => [...new Set(some.map(({ name }) => bareName(name)))]
  // "breath" is no doubt where the only other match is a trait that cannot be used.
  const runs = near.filter(({ rank }) => rank < 20)
  const likely = runs.length > 0 ? runs : near
  if (namesOf(likely).length > 1) refuse(`“${words}” could be ${listed(namesOf(likely), 'or')}.`)
  const has = namesOf(all.filter(({ rank }) => rank < 20))
  const lack = said ? `${user.name} has no “${words}”.` : 'Say what it does.'
  return likely[0] ?? refuse(has.length > 0 ? `${lack} It can use ${listed(has)}.` : lack)
}

const RULINGS = ['advantage', 'disadvantage', 'pack', 'thrown', 'two handed'] as const

function featureUse(line: Line): CommandOf<'feature.use'> {
  const user = line.doer() ?? refuse('Say who does it, such as “by @ghoul”.')
  // A whole name is taken first, since it may hold a word that is also a ruling: "Fire Breath".
  const names = usablesIn(blockOf(user, line.world)).map(({ name }) => name)
  const whole = line.choice(names)
  const damageType = whole ? line.choice(DAMAGE_TYPES) : undefined
  const rulings = {
    edge: line.choice(['advantage', 'disadvantage'] as const),
    packTactics: line.flag('pack') || undefined,
    ranged: line.flag('thrown') || undefined,
    twoHanded: !!line.choice(['two handed']) || undefined,
    damageType,
  }
  const way = line.numberField('way')
  const { feature, activity } = usableCalled([whole, line.rest()].join(' ').trim(), user, line.world)
  const targets = line.someAims()
  const routine = way === undefined ? undefined : Math.max(0, way - 1)
  return {
    type: 'feature.use',
    creature: user.id,
    ...linkIn(blockOf(user, line.world), feature),
    activity,
    routine,
    targets,
    rulings,
  }
}

statBlocks.verb({
  words: ['do'],
  usage: 'do claws @jim by @ghoul',
  help: 'Uses a stat block’s feature; without “by”, of whoever acts. Also: advantage, pack, thrown, two handed, way 2.',
  suggest: ({ state }) => {
    const acting = state.blocks[state.creatures[state.fight.active ?? '']?.block ?? '']
    const usable = [acting, ...Object.values(state.blocks)].flatMap(usablesIn).filter(({ rank }) => rank < 20)
    return [...new Set(usable.map(({ name }) => bareName(name).toLowerCase())), ...RULINGS]
  },
  parse: featureUse,
})

statBlocks.verb({
  words: ['retarget'],
  usage: 'retarget @ann',
  help: 'Turns the attack that is due, and the rest of its multiattack, on another creature.',
  parse: (line) => {
    const by = line.after('by')
    const roll = openRolls(line.world).find(({ kind, creature }) => kind === 'attack' && (!by || by.id === creature))
    const creature = line.one().id
    return {
      type: 'attack.aim',
      roll: roll?.id ?? refuse('No attack is due.'),
      target: { creature, aim: line.targets()[0]?.aim },
    }
  },
})
