// `cast`, `again`, `summon` and `aura`.
import { ABILITIES, ABILITY_NAMES, DAMAGE_TYPE_ALIASES } from '../../../shared/basics'
import type { Command } from '../../../shared/commands'
import { refuse } from '../../../shared/refusal'
import type { StatBlock } from '../../../shared/statblock'
import { listed } from '../../../shared/words'
import { blockOf } from '../../core/creatures/roster'
import { monstersFor } from '../../core/creatures/namesakes'
import { levelsIn } from '../../core/creatures/zones'
import { nameKey, type Line } from '../../core/engine/line'
import type { Creature } from '../../core/engine/state'
import { spellListIn } from '../statblocks/uses'
import { spellsKnown, type KnownSpell } from './known'
import { spells } from './rule'

/** Outside a fight, one who is named alone casts it on itself. */
function casterIn(line: Line): Creature {
  const caster = line.doer()
  const [only, other] = line.someTargets()
  return caster ?? (only && !other ? only.creature : refuse('Say who casts it, such as “by @cora”.'))
}

function spellIn(line: Line, caster: Creature): Pick<KnownSpell, 'name' | 'choices'> {
  const known = spellsKnown(line.world, line.library)
  const onLists = (blockOf(caster, line.world)?.features ?? []).flatMap(({ text }) =>
    text.split('\n').flatMap((one) => spellListIn(one)?.spells.map(({ name }) => name) ?? []),
  )
  // Only from the start of the line, since a form or a choice may be a spell's name too: "into giant insect".
  for (let length = Math.min(8, line.words.length); length > 0; length--) {
    const said = nameKey(line.words.slice(0, length).join(' '))
    const name = onLists.find((one) => nameKey(one) === said)
    const found = known.get(said) ?? (name === undefined ? undefined : { name })
    if (found) return (line.words.splice(0, length), found)
  }
  const words = line.rest()
  const near = [...known].flatMap(([key, spell]) => (key.includes(nameKey(words)) ? spell : []))
  const [first, second] = near
  if (second)
    refuse(
      `“${words}” could be ${listed([...near.slice(0, 5).map(({ name }) => name), ...(near[5] ? ['more'] : [])], 'or')}.`,
    )
  return first ?? refuse(`There is no spell called “${words}”. Write your own in Homebrew.`)
}

const SYNONYMS = new Map<string, string>([
  ...ABILITIES.map((ability) => [ABILITY_NAMES[ability].toLowerCase(), ability] as const),
  ...Object.entries(DAMAGE_TYPE_ALIASES),
])

function choiceIn(line: Line, choices: readonly string[] = []): string | undefined {
  return line.choice(choices) ?? line.take((word) => choices.find((one) => one === SYNONYMS.get(word)))
}

const edgeIn = (line: Line) => line.choice(['advantage', 'disadvantage'] as const)

/** The rest of the line. */
function monsterIn(line: Line): StatBlock {
  const words = line.rest() || line.lacks('a monster')
  const said = nameKey(words)
  const singulars = [said, said.replace(/s$/, ''), said.replace(/es$/, ''), said.replace(/ves$/, 'f')]
  const found = monstersFor(line.world, line.library).find(({ name }) => singulars.includes(nameKey(name)))
  return found ?? refuse(`The bestiary has no “${words}”.`)
}

function castIn(line: Line): Command | Command[] {
  if (line.words.length === 0) return line.ids().map((creature) => ({ type: 'creature.does', creature, deed: 'cast' }))
  const caster = casterIn(line)
  const [slot, dc] = [line.numberField('slot'), line.numberField('dc')]
  const free = line.words.length > 1 && line.flag('free', 'ritual')
  const spell = spellIn(line, caster)
  const edge = edgeIn(line)
  const choice = choiceIn(line, spell.choices)
  const hasMonster = line.flag('into', 'summon')
  const count = hasMonster ? line.number() : undefined
  return {
    type: 'spell.cast',
    creature: caster.id,
    spell: spell.name,
    targets: line.someAims(),
    slot,
    dc,
    edge,
    choice,
    count,
    block: hasMonster ? monsterIn(line).id : undefined,
    free: free || undefined,
  }
}

spells.verb({
  words: ['cast'],
  usage: 'cast hold person @orc by @cora',
  help: 'Casts a spell. Also: slot 3, dc 15, advantage, free, into wolf, summon 4 wolves. With no spell, it only tells the rules of a casting.',
  suggest: (world, library) => [...spellsKnown(world, library).values()].map(({ name }) => name.toLowerCase()),
  parse: castIn,
})

const ownerIn = (line: Line) => line.doer() ?? refuse('Say whose it is, such as “by @cora”.')

spells.verb({
  words: ['again'],
  usage: 'again @orc by @cora',
  help: 'Uses a spell that is still going, such as spiritual weapon, or moves a mark.',
  parse: (line) => ({ type: 'spell.again', creature: ownerIn(line).id, edge: edgeIn(line), creatures: line.ids() }),
})

spells.verb({
  words: ['summon'],
  usage: 'summon 2 wolves 1h by @cora',
  help: 'Brings creatures that have an owner, and leave when their time is up or they fall.',
  parse: (line) => {
    const owner = (line.after('by') ?? line.one()).id
    const seconds = line.duration()
    const count = line.number()
    return { type: 'creature.summon', owner, seconds, count, block: monsterIn(line).id }
  },
})

spells.verb({
  words: ['aura'],
  usage: 'aura Glow 10 medium @hulk',
  help: 'A zone of that name, radius in feet and level, which goes with the creature and spares it.',
  parse: (line) => {
    const place = line.words.findLastIndex((word) => /^\d+$/.test(word))
    if (place < 0) refuse('Give its radius in feet, such as “aura Glow 10 medium @hulk”.')
    // The name comes before the radius, and may hold a level's word: "Heavy Glow".
    const [radius, ...after] = line.words.splice(place)
    const name = line.rest() || line.lacks('the aura’s name')
    line.words.push(...after)
    const levels = levelsIn(line)
    return line.ids().map((bearer) => ({ type: 'aura.save', bearer, name, radius: Number(radius), levels }))
  },
})
