import { DAMAGE_TYPES } from '../../../shared/basics'
import type { CommandOf } from '../../../shared/commands'
import { refuse } from '../../../shared/refusal'
import type { Line } from '../../core/engine/line'
import { AVERAGE_DAMAGE } from '../../features/statblocks/running/amounts'
import { damageIn, saveIn, verb } from './parts'

const HIT_WORDS = ['crit', 'half', 'save', 'by', 'weapon', 'spell', 'average', 'rolled']

const amountIn = (line: Line) => line.dice() ?? line.lacks('a number or dice')

function hit(line: Line): CommandOf<'damage'> {
  const attacker = line.after('by')?.id
  const payer = line.after('from')?.id ?? attacker
  const halved = line.allAfter('half')
  const save = saveIn(line)
  const saved = line.flag('half') || (save && ('roll' as const))
  const ticked = new Set(halved.map(({ creature }) => creature.id))
  const others = (halved.length > 0 ? line.someTargets() : line.targets()).filter(
    ({ creature }) => !ticked.has(creature.id),
  )
  const rolled = line.numberField('rolled')
  const points = line.numberField('hero')
  const boost = points
    ? { points, from: payer ?? refuse('Say whose points they are, such as “from @jim”.') }
    : undefined
  const { parts, critical, weapon, qualities } = damageIn(line)
  return {
    type: 'damage',
    targets: [
      ...others.map(({ creature, aim }) => ({ creature: creature.id, aim, saved })),
      ...halved.map(({ creature, aim }) => ({ creature: creature.id, aim, saved: true })),
    ],
    attacker,
    save,
    boost,
    critical,
    weapon,
    qualities,
    damage: parts.map((part, place) => (place === 0 ? { ...part, rolled } : part)),
  }
}

/** `damage average` and `damage rolled`. */
function damageSetting(line: Line): CommandOf<'switch.set'> | undefined {
  const how = line.words.length === 1 ? line.choice(['average', 'rolled']) : undefined
  return how && { type: 'switch.set', switch: AVERAGE_DAMAGE, on: how === 'average' }
}

const life = (usage: string, help: string, to: 'stable' | 'dead' | 'alive') =>
  verb(usage, help, (line) => ({ type: 'life.set', creatures: line.ids(), to }))

const CURES = ['lesser', 'greater', 'disease'] as const

function cureIn(line: Line): (typeof CURES)[number] {
  line.flag('restoration', 'treatment', 'remove')
  if (line.flag('basic')) return 'lesser'
  return line.flag('advanced') ? 'greater' : line.oneOf(CURES)
}

export const healthVerbs = [
  verb(
    'dmg 12 fire @jim @hulk',
    'Deals a number or dice. Also: by @rex, crit, half @hulk, save dex 15, weapon, magical, hero 2.',
    (line) => damageSetting(line) ?? hit(line),
    {
      also: ['damage', 'hit', 'd'],
      suggest: ({ book }) => [...DAMAGE_TYPES, ...HIT_WORDS, ...book.edition.qualities],
    },
  ),
  verb(
    'heal 7 @jim',
    'Heals a number or dice.',
    (line) => {
      const dice = amountIn(line)
      const targets = line.targets()
      if (targets.every(({ aim }) => !aim)) return { type: 'heal', creatures: line.ids(), dice }
      return targets.map(({ creature, aim }) => ({ type: 'heal', creatures: [creature.id], dice, aim }))
    },
    { also: ['h'] },
  ),
  verb('temp 5 @jim', 'Gives temporary hit points.', (line) => ({
    type: 'tempHp',
    dice: amountIn(line),
    creatures: line.ids(),
  })),
  verb('hp 20 @jim', 'Corrects hit points, as neither damage nor healing.', (line) => {
    const hp = line.number() ?? line.lacks('a number')
    return line.ids().map((creature) => ({ type: 'hp.set', creature, hp }))
  }),
  verb('takeback @jim', 'Takes back the latest hit that stands; with 2, the one before it.', (line) => {
    const back = line.number() ?? 1
    if (back < 1) refuse('Count back from 1, which is the latest hit.')
    return line.ids().map((creature) => ({ type: 'hit.takeBack', latest: { creature, back } }))
  }),
  verb(
    'cure lesser @jim',
    'Lesser or greater restoration, or remove disease.',
    (line) => ({ type: 'cure', cure: cureIn(line), creatures: line.ids() }),
    { suggest: CURES },
  ),
  life('stabilize @jim', 'Stops a creature from dying.', 'stable'),
  life('kill @jim', 'Marks a creature dead.', 'dead'),
  life('revive @jim', 'Brings a creature back, with 1 hit point.', 'alive'),
]
