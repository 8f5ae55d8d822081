import page from '../../../docs/rules/big-beasties.md?raw'
import { MOVEMENTS } from '../../../shared/basics'
import type { Change } from '../../../shared/effects'
import { refuse } from '../../../shared/refusal'
import { listed } from '../../../shared/words'
import { effectsFrom, note } from '../../core/creatures/changes'
import { blockOf } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import { nameKey, type Line } from '../../core/engine/line'
import type { Creature } from '../../core/engine/state'
import { pageEntry } from '../page'
import { linkOptions, linkText } from './anatomy'
import './damage'
import { panelOf } from './panel'
import { bigBeasties, body, isPooled, REF, type Pool } from './rule'
import './shaping'

export { bigBeasties }

function changeFor(link: string, creature: Creature, world: World): Change {
  if (link === 'speed:walk') return { kind: 'speed', by: -creature.stats.speed, walking: true }
  const mode = MOVEMENTS.find((one) => link === `speed:${one}`)
  return mode
    ? { kind: 'movement', mode, at: 0 }
    : { kind: 'strikeOut', feature: linkText(link, blockOf(creature, world)), link: link.replace(/^feature:/, '') }
}

const changesOf = ({ links, loses }: Pool, creature: Creature, world: World): Change[] => [
  ...links.map((link) => changeFor(link, creature, world)),
  ...(loses ? [note(`Lost: ${loses}`)] : []),
]

bigBeasties.contribute({
  effects: (creature, world) =>
    body
      .of(creature)
      .pools.flatMap((pool) =>
        pool.broken ? effectsFrom(`Broken ${pool.name}`, changesOf(pool, creature, world), { ref: REF }) : [],
      ),
  segments: (creature) =>
    isPooled(creature)
      ? body.of(creature).pools.map(({ id, name, hp, maxHp, broken }) => ({ id, name, hp, maxHp, broken }))
      : undefined,
  panel: panelOf,
  forBlock: (creature) => {
    const { pools, own } = body.of(creature)
    return own ? pools.map(({ name, size, links, loses }) => ({ name, size, links, loses })) : undefined
  },
  facts: (creature, world) => {
    if (!creature) return {}
    const pools = world.book.isOn(bigBeasties.id) ? body.of(creature).pools : []
    return { pools: pools.map(({ name, hp, maxHp, broken }) => ({ name, hp, maxHp, broken })) }
  },
  reference: [pageEntry(REF, page)],
})

bigBeasties.verb({
  words: ['split', 'parts', 'pools'],
  usage: 'split Body, Claw, Tail, Sac @hulk',
  help: 'Splits hit points into parts: by name, by number (“split 4”), or as its CR has it.',
  parse: (line) => {
    const count = line.words.length === 1 ? line.number() : undefined
    const eachWord = line.words.join(',')
    const typed = line.rest()
    const names = (typed.includes(',') ? typed : eachWord) || undefined
    return line.ids().map((creature) => ({ type: 'pools.split', creature, count, names }))
  },
})

bigBeasties.verb({
  words: ['merge'],
  usage: 'merge @hulk',
  help: 'Joins a creature’s parts into one.',
  parse: (line) => line.ids().map((creature) => ({ type: 'pools.split', creature, count: 1 })),
})

function linkIn(line: Line, creature: Creature): string {
  const said = line.rest()
  const options = linkOptions(creature.stats, blockOf(creature, line.world))
  const found = said && options.find(({ label }) => nameKey(label).startsWith(nameKey(said)))
  if (found) return String(found.value)
  return refuse(`${creature.name} has ${listed(options.map(({ label }) => label))} to link, but no “${said}”.`)
}

bigBeasties.verb({
  words: ['part', 'pool'],
  usage: 'part size 60 @hulk/claw',
  help: 'Edits one part: size, hp, name, link or unlink (a speed or an action), or loses (any words).',
  suggest: () => ['size', 'hp', 'name', 'link', 'unlink', 'loses'],
  parse: (line) => {
    const creature = line.one()
    const aim = line.targets()[0]?.aim
    const pool = body.of(creature).pools.find(({ id }) => id === aim) ?? refuse('Name the part, such as @hulk/claw.')
    const edit = { type: 'pools.edit', creature: creature.id, pool: pool.id } as const
    const what = line.words[0]?.toLowerCase()
    if (what === 'size' || what === 'hp') return { ...edit, size: line.numberField('size'), hp: line.numberField('hp') }
    const change = line.oneOf(['name', 'link', 'unlink', 'loses', 'size', 'hp'])
    if (change === 'name') return { ...edit, name: line.rest() }
    if (change === 'loses') return { ...edit, loses: line.rest() }
    const link = linkIn(line, creature)
    const others = pool.links.filter((one) => one !== link)
    return { ...edit, links: change === 'link' ? [...others, link] : others, loses: pool.loses }
  },
})
