import { DAMAGE_TYPES } from '../../../shared/basics'
import type { Command, CommandOf } from '../../../shared/commands'
import { conditionsCalled, EXHAUSTION, REMINDER } from '../../../shared/conditions'
import { refuse } from '../../../shared/refusal'
import { listed } from '../../../shared/words'
import { advantage } from '../../core/creatures/changes'
import type { World } from '../../core/engine/game'
import type { Line } from '../../core/engine/line'
import { damageIn, saveIn, verb } from './parts'

const conditionsIn = ({ book }: World) =>
  [...book.conditions].flatMap(([name, { borrowed }]) => (borrowed ? [] : name)).sort()

const threatsIn = (world: World) => [
  'poison',
  ...world.book.contributions('hazards').flatMap(([, hazards]) => hazards),
  ...conditionsIn(world),
]

/** How it ends, and whom it is for. What is left of the line is its name or amount, which may hold a number. */
function termsIn(line: Line, { bareRounds = false } = {}): Omit<CommandOf<'status.add'>, 'name'> {
  const [start, end] = [line.after('until'), line.after('through')]
  const heldBy = line.after('by')?.id
  const save = saveIn(line)
  return {
    type: 'status.add',
    creatures: line.ids(),
    ...line.lasting(bareRounds),
    until: start ? { edge: 'start', creature: start.id } : end && { edge: 'end', creature: end.id },
    save,
    heldBy,
    sameSpell: (heldBy !== undefined && line.flag('also')) || undefined,
    secret: line.flag('secret') || (line.flag('public') ? false : undefined),
  }
}

function conditionIn(line: Line): string {
  const exact = line.choice([...line.world.book.conditions.keys()])
  if (exact) return exact
  const word = line.words.shift() ?? line.lacks('a condition')
  const names = conditionsCalled(word, conditionsIn(line.world))
  if (names.length > 1) refuse(`“${word}” could be ${listed(names, 'or')}.`)
  return names[0] ?? refuse(`“${word}” is not a condition. For a word of your own, use “tag”.`)
}

function giveCondition(line: Line): Command {
  const name = conditionIn(line)
  if (name !== EXHAUSTION) return { ...termsIn(line, { bareRounds: true }), name }
  const level = line.number()
  const creatures = line.ids()
  return level === undefined ? { type: 'exhaustion.add', creatures } : { type: 'exhaustion.set', creatures, level }
}

function ongoing(line: Line): Command {
  const terms = termsIn(line)
  const { parts } = damageIn(line)
  const changes = parts.map(({ dice, damageType: type }) => ({ kind: 'ongoing' as const, dice, type }))
  return { ...terms, name: `Ongoing ${listed(changes.map(({ type }) => type ?? 'damage'))}`, changes }
}

const defense = (kind: 'resist' | 'immune' | 'vulnerable', help: string) =>
  verb(
    `${kind} poison @jim`,
    `${help} Add “off” to take it away.`,
    (line) => {
      const off = line.flag('off')
      const amount = kind === 'resist' ? line.number() : undefined
      return {
        type: 'creature.defense',
        kind,
        off,
        amount,
        creatures: line.ids(),
        against: line.rest() || line.lacks('a damage type'),
      }
    },
    { suggest: (world) => [...DAMAGE_TYPES, ...(kind === 'immune' ? conditionsIn(world) : [])] },
  )

export const statusVerbs = [
  verb(
    'cond poisoned 3r @jim',
    'Gives a condition. Also: until @hulk (its next turn starts), through @hulk (it ends), save con 13, by @caster.',
    giveCondition,
    { also: ['condition', 'c'], suggest: conditionsIn },
  ),
  verb(
    'uncond poisoned @jim',
    'Ends a condition or a tag.',
    (line) => {
      if (line.flag(EXHAUSTION)) return { type: 'exhaustion.set', level: line.number() ?? 0, creatures: line.ids() }
      const tags = line.targets().flatMap(({ creature }) => Object.values(creature.statuses).map(({ name }) => name))
      const status = line.choice([...tags, ...line.world.book.conditions.keys()]) ?? line.lacks('a condition or a tag')
      return { type: 'status.end', creatures: line.ids(), status }
    },
    { also: ['untag'], suggest: conditionsIn },
  ),
  verb(
    'tag Blessed 10r @jim',
    'Gives a tag of your own, which ends as a condition does. Players see it only if it is “public”.',
    (line) => ({
      ...termsIn(line),
      name: line.rest() || line.lacks('the tag’s name'),
    }),
  ),
  verb('remind "Roll for the bell" @jim', 'Shows a reminder on the creature’s turns.', (line) => {
    const terms = termsIn(line)
    return { ...terms, name: REMINDER, changes: [{ kind: 'note', text: line.rest() || line.lacks('the reminder') }] }
  }),
  verb('ongoing 1d6 fire @jim', 'Deals damage as each of its turns starts.', ongoing, { suggest: DAMAGE_TYPES }),
  verb('regen 10 @jim', 'Heals as each of its turns starts.', (line) => ({
    ...termsIn(line),
    name: 'Regenerating',
    changes: [{ kind: 'regenerate', dice: line.dice() ?? line.lacks('a number or dice') }],
  })),
  verb(
    'advantage poison @jim',
    'Gives advantage on saves against poison, a hazard or a condition, as a tag that “untag” ends.',
    (line) => {
      const terms = termsIn(line)
      const tag = line.oneOf(threatsIn(line.world))
      return { ...terms, name: `Advantage against ${tag}`, changes: [advantage('save', { tag })] }
    },
    { suggest: threatsIn },
  ),
  defense('resist', 'Halves a damage type; with a number, takes off that much.'),
  defense('immune', 'Gives immunity to a damage type, a condition or a hazard.'),
  defense('vulnerable', 'Makes a damage type hurt more.'),
]
