import { ALL_QUALITIES, DAMAGE_TYPES, qualitiesIn } from '../../../shared/basics'
import type { CommandOf } from '../../../shared/commands'
import { refuse } from '../../../shared/refusal'
import type { Line } from '../../core/line'
import { saveIn, verb } from './parts'

const HIT_WORDS = ['crit', 'half', 'save', 'by', 'weapon', 'spell']
/** As 3.5e's stat blocks print them. */
const SHORT_FORMS: Record<string, string[]> = { magical: ['magic'], silvered: ['silver'] }

const amountIn = (line: Line) => line.dice() ?? line.lacks('a number or dice')

/** Several amounts need a type each, so that a stray number is an error and not more damage. */
function damageIn(line: Line): CommandOf<'damage'>['damage'] {
  const rolled = line.numberField('rolled')
  const damage: CommandOf<'damage'>['damage'] = [{ dice: amountIn(line), damageType: line.damageType(), rolled }]
  line.flag('+', 'and', 'plus')
  for (let type = line.damageType(); type; type = line.damageType())
    damage.push({ dice: amountIn(line), damageType: type })
  return damage
}

function hit(line: Line): CommandOf<'damage'> {
  const attacker = line.after('by')?.id
  const halved = []
  for (let one = line.after('half'); one; one = line.after('half')) halved.push({ creature: one.id, saved: true })
  const save = saveIn(line)
  const saved = line.flag('half') || (save && ('roll' as const))
  const others = (halved.length > 0 ? line.someTargets() : line.targets()).map(({ creature, aim }) => ({
    creature: creature.id,
    aim,
    saved,
  }))
  const ticked = new Set(halved.map(({ creature }) => creature))
  const command: CommandOf<'damage'> = {
    type: 'damage',
    targets: [...others.filter(({ creature }) => !ticked.has(creature)), ...halved],
    attacker,
    save,
    critical: line.flag('crit', 'critical'),
    weapon: line.flag('weapon') || (line.flag('spell') ? false : undefined),
    // Before the damage, whose types have “cold” among them.
    qualities: ALL_QUALITIES.filter((quality) => line.choice([quality, ...(SHORT_FORMS[quality] ?? [])])),
    damage: damageIn(line),
  }
  const [stray] = line.words
  if (stray && /^\p{L}+$/u.test(stray))
    refuse(`“${stray}” is not a damage type. The types are ${DAMAGE_TYPES.join(', ')}.`)
  return command
}

const life = (usage: string, help: string, to: 'stable' | 'dead' | 'alive') =>
  verb(usage, help, (line) => ({ type: 'life.set', creatures: line.ids(), to }))

const CURES = ['lesser', 'greater', 'disease'] as const

function cureIn(line: Line): (typeof CURES)[number] {
  line.flag('restoration', 'treatment', 'remove')
  return line.flag('basic') ? 'lesser' : line.flag('advanced') ? 'greater' : line.oneOf(CURES)
}

export const healthVerbs = [
  verb(
    'dmg 12 fire @jim @hulk',
    'Deals a number or dice. Also: by @rex, crit, half @hulk, save dex 15, weapon, magical.',
    hit,
    {
      also: ['damage', 'hit', 'd'],
      suggest: ({ book }) => [...DAMAGE_TYPES, ...HIT_WORDS, ...qualitiesIn(book.edition)],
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
