import { refuse } from '../../../shared/refusal'
import { listed } from '../../../shared/words'
import type { World } from '../../core/engine/game'
import { nameKey, type Line } from '../../core/engine/line'
import { plasmidsOf } from './catalog'
import { plasmids } from './rule'

const DEEDS = ['learn', 'ready', 'use', 'end', 'forget', 'bitten'] as const

const namesIn = (world: World) => [...plasmidsOf(world).values()].map(({ name }) => name)

/** By its whole name, or any part that only one has. */
function named(said: string, world: World): string {
  const all = [...plasmidsOf(world).values()]
  const wanted = nameKey(said)
  const exact = all.filter(({ id, name }) => nameKey(name) === wanted || nameKey(id) === wanted)
  const [first, ...others] =
    exact.length > 0 ? exact.slice(0, 1) : all.filter(({ name }) => nameKey(name).includes(wanted))
  if (!wanted) return refuse(`Name the plasmid: ${listed(namesIn(world), 'or')}.`)
  if (!first) return refuse(`There is no plasmid called “${said}”. There are ${listed(namesIn(world))}.`)
  if (others.length > 0)
    refuse(
      `“${said}” could be ${listed(
        [first, ...others].map(({ name }) => name),
        'or',
      )}.`,
    )
  return first.id
}

function ready(line: Line) {
  const said = line.rest()
  const whole = namesIn(line.world).some((name) => nameKey(name) === nameKey(said))
  const [plasmid = '', instead] = whole ? [said] : said.split(/ for /i)
  return { plasmid: named(plasmid, line.world), instead: instead && named(instead, line.world) }
}

plasmids.verb({
  words: ['plasmid'],
  usage: 'plasmid learn jaunt @jim · ready · use · end · forget · bitten by @wolf',
  help: 'Learns, readies (“for” another), uses (“anyway”) or ends a plasmid. After the user, name those who must save',
  suggest: (world) => [...DEEDS, ...namesIn(world), 'for', 'anyway'],
  parse: (line) => {
    const deed = DEEDS.find((one) => one === line.words[0]?.toLowerCase()) ?? line.lacks(listed(DEEDS, 'or'))
    line.words.shift()
    if (deed === 'ready') {
      const swap = ready(line)
      return line.ids().map((creature) => ({ type: 'plasmid.ready', creature, ...swap }))
    }
    if (deed === 'bitten') {
      const biter = line.after('by') ?? refuse('Say what bit, such as “by @wolf”.')
      return { type: 'plasmid.bitten', creature: line.one().id, by: [biter.id] }
    }
    const anyway = deed === 'use' && line.flag('anyway')
    const plasmid = named(line.rest(), line.world)
    const creatures = line.ids()
    if (deed === 'learn' || deed === 'forget') return { type: `plasmid.${deed}`, creatures, plasmid }
    if (deed === 'end') return creatures.map((creature) => ({ type: 'plasmid.end', creature, plasmid }))
    const [user = '', ...targets] = creatures
    if (targets.length > 0 && plasmidsOf(line.world).get(plasmid)?.save)
      return { type: 'plasmid.use', creature: user, plasmid, targets, anyway }
    return creatures.map((creature) => ({ type: 'plasmid.use', creature, plasmid, anyway }))
  },
})

plasmids.verb({
  words: ['strain'],
  usage: 'strain 12 @jim · strain exhausted · strain rested',
  help: 'Sets plasmid strain, or gives or ends the exhaustion that it brings',
  suggest: () => ['exhausted', 'rested'],
  parse: (line) => {
    const state = line.choice(['exhausted', 'rested'])
    const strain = line.number()
    if (strain === undefined && !state) line.lacks('a number, “exhausted” or “rested”')
    return { type: 'plasmid.strain', creatures: line.ids(), strain, exhausted: state && state === 'exhausted' }
  },
})
