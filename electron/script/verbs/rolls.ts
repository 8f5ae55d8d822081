import type { Command } from '../../../shared/commands'
import { refuse } from '../../../shared/refusal'
import { idsOf } from '../../core/creatures/roster'
import { nameKey, type Line } from '../../core/engine/line'
import { openOffers, openRolls } from '../../core/rolls/questions'
import type { DueRoll } from '../../core/engine/state'
import { abilityIn, anyIds, verb } from './parts'

/** Each named creature's oldest. With nobody named, the oldest of all. */
function rollsIn(line: Line): DueRoll[] {
  const open = openRolls(line.world)
  const targets = line.someTargets()
  if (targets.length === 0) return [open[0] ?? refuse('No roll is due.')]
  const rolls = targets.flatMap(({ creature }) => open.find((roll) => roll.creature === creature.id) ?? [])
  return rolls.length > 0
    ? rolls
    : refuse(`No roll is due for ${targets.map(({ creature }) => creature.name).join(', ')}.`)
}

const RULINGS = ['pass', 'fail', 'roll', 'waive'] as const

function answer(line: Line): Command | Command[] {
  const boostFrom = line.after('from')?.id
  const ruling = line.choice(RULINGS)
  if (ruling === 'roll' || ruling === 'waive') {
    const rolls = line.flag('all') ? openRolls(line.world) : rollsIn(line)
    return { type: `roll.${ruling}`, rolls: rolls.length > 0 ? rolls.map(({ id }) => id) : refuse('No roll is due.') }
  }
  if (ruling) return rollsIn(line).map(({ id }) => ({ type: 'roll.mark', roll: id, passed: ruling === 'pass' }))
  const boost = line.numberField('hero')
  const natural = line.numberField('natural', 'nat')
  const total = line.number() ?? line.lacks('the total, or pass, fail, roll or waive')
  return rollsIn(line).map(({ id }) => ({
    type: 'roll.answer',
    roll: id,
    total,
    natural,
    boost,
    boostFrom,
    final: true,
  }))
}

function choose(line: Line): Command {
  const picked = line.allAfter('with').map(({ creature }) => creature)
  const ids = anyIds(line)
  const offers = openOffers(line.world).filter(({ creature }) => !ids || ids.includes(creature))
  const [oldest = refuse('No question is open.')] = offers
  if (line.flag('none')) return { type: 'offer.answer', offer: oldest.id }
  const said = nameKey(line.rest())
  for (const offer of offers) {
    const choice = offer.choices.find(({ id, label }) => nameKey(id) === said || nameKey(label).startsWith(said))
    if (choice)
      return {
        type: 'offer.answer',
        offer: offer.id,
        choice: choice.id,
        picked: picked.length > 0 ? idsOf(picked) : undefined,
      }
  }
  return refuse(`The choices are ${oldest.choices.map(({ label }) => `“${label}”`).join(', ')} and “none”.`)
}

function call(line: Line, roll: 'save' | 'check'): Command {
  const { skills } = line.world.book
  const skill = roll === 'check' ? line.choice(Object.keys(skills)) : undefined
  const ability = (skill && skills[skill]) || abilityIn(line)
  line.flag('dc')
  // Not “secret” and “group”, which may be words of the reason, as in “secret door”.
  const [secret, group] = [line.flag('secretly'), line.flag('together')]
  const [dc, now, why] = [line.number(), line.flag('now'), line.rest()]
  return {
    type: 'roll.call',
    roll,
    ability,
    skill,
    dc,
    now,
    secret,
    group,
    creatures: line.ids(),
    why,
  }
}

export const rollVerbs = [
  verb(
    'answer 9 @jim',
    'Settles its oldest due roll with a total. Also: hero 3, from @ada, nat 20; or pass, fail, roll, waive.',
    answer,
    { also: ['a'], suggest: [...RULINGS, 'hero', 'nat'] },
  ),
  verb(
    'roll 2d6+3',
    'Rolls dice. Words after them label the roll.',
    (line) => ({
      type: 'dice.roll',
      dice: line.dice() ?? line.lacks('dice, such as 2d6+3'),
      label: line.rest() || undefined,
    }),
    { also: ['r'] },
  ),
  verb(
    'save dex 15 @jim',
    'Calls for a save. Say what against, such as magic or fear. “now” rolls it at once.',
    (line) => call(line, 'save'),
  ),
  verb(
    'check stealth 12 @jim',
    'Calls for a check. Say what about, such as hearing. “now” rolls it at once, “secretly” unseen, “together” as a group.',
    (line) => call(line, 'check'),
    {
      suggest: ({ book }) => Object.keys(book.skills),
    },
  ),
  verb(
    'choose tail attack @dragon',
    'Answers an open question, or with “none” dismisses it. Tick creatures by “with @jim”.',
    choose,
    {
      suggest: (world) => [
        ...new Set(openOffers(world).flatMap(({ choices }) => choices.map(({ label }) => label))),
        'none',
      ],
    },
  ),
]
