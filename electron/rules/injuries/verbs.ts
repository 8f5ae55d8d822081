import type { Command } from '../../../shared/commands'
import { refuse } from '../../../shared/refusal'
import { listed } from '../../../shared/words'
import type { Line } from '../../core/engine/line'
import type { Creature } from '../../core/engine/state'
import { injuriesOf, nameOf } from './harm'
import { injuries, type Injury } from './rule'
import { KINDS, namesOf, ROWS, type Kind } from './table'
import { needsTending } from './tending'

const NAMES = new Map<string, Kind>([
  ...KINDS.flatMap((kind) => [[ROWS[kind].name, kind] as const, [kind, kind] as const]),
  ['severed foot', 'severed-leg'],
  ['severed hand', 'severed-arm'],
])

const SUGGESTED = namesOf(KINDS).map((name) => name.toLowerCase())

const kindIn = (line: Line): Kind | undefined => NAMES.get(line.choice([...NAMES.keys()]) ?? '')
const sideIn = (line: Line) => line.choice(['left', 'right'])

/** The newest of the kind that the line names, or with no name the newest that `fits`. */
function injuryIn(line: Line, creature: Creature, fits: (injury: Injury) => unknown = () => true): Injury {
  const kind = kindIn(line)
  const list = injuriesOf(creature)
  const found = list.findLast((one) => (kind ? one.kind === kind : fits(one)))
  if (found) return found
  const has = list.length > 0 ? `has ${listed(list.map(nameOf))}` : 'has no injuries'
  return refuse(`${creature.name} ${has}${kind && list.length > 0 ? `, not ${ROWS[kind].name}` : ''}.`)
}

injuries.verb({
  words: ['injure'],
  usage: 'injure @jim',
  help: 'Calls for an injury roll. “injure major” skips the save; “injure broken arm right” picks the result.',
  suggest: () => ['minor', 'major', ...SUGGESTED],
  parse: (line) => {
    const creatures = line.ids()
    const kind = kindIn(line)
    if (kind) return { type: 'injury.add', creatures, kind, side: sideIn(line) }
    return { type: 'injury.roll', creatures, table: line.choice(['minor', 'major']) }
  },
})

injuries.verb({
  words: ['tend', 'splint'],
  usage: 'tend 15 @jim by @ines',
  help: 'A Medicine total for the oldest treatable injury, or a named one. “nat 2” marks the die; “daily” repeats it each day.',
  suggest: () => ['daily', 'nat', ...SUGGESTED],
  parse: (line) => {
    const healer = line.after('by')?.id
    const natural = line.numberField('nat', 'natural')
    const daily = line.flag('daily') || undefined
    const kind = kindIn(line)
    const total = line.number()
    if (total === undefined && !healer) line.lacks('the Medicine total')
    return line.targets().map(({ creature }) => {
      const named = kind && injuriesOf(creature).find((one) => one.kind === kind && needsTending(one))
      if (kind && !named) refuse(`${creature.name} has no ${ROWS[kind].name} to tend.`)
      return { type: 'injury.tend', creature: creature.id, injury: named?.id, healer, total, natural, daily }
    })
  },
})

const CHANGES = [
  'reroll',
  'pick',
  'waive',
  'end',
  'left',
  'right',
  'arms',
  'legs',
  'shield',
  'prosthesis',
  'lasts',
] as const

function changeOf(line: Line): Command {
  const creature = line.one()
  const change = line.oneOf(CHANGES)
  const which = (fits?: (injury: Injury) => unknown) => ({
    creature: creature.id,
    injury: injuryIn(line, creature, fits).id,
  })
  const edit = (fits?: (injury: Injury) => unknown) => ({ type: 'injury.edit' as const, ...which(fits) })
  switch (change) {
    case 'pick':
      return { type: 'injury.replace', kind: kindIn(line) ?? line.lacks('the injury to pick'), ...which() }
    case 'reroll':
    case 'waive':
      return { type: 'injury.replace', ...which(), waive: change === 'waive' }
    case 'end':
      return { type: 'injury.end', ...which() }
    case 'left':
    case 'right':
      return { ...edit(({ side }) => side), side: change }
    case 'arms':
    case 'legs':
      return { ...edit(({ kind }) => kind === 'sliced-in-half'), limbs: change }
    case 'shield':
      return { ...edit(({ kind }) => ROWS[kind].part === 'arm'), shield: !line.flag('off') }
    case 'prosthesis': {
      const on = !line.flag('off')
      return { ...edit((one) => ROWS[one.kind].prosthesis && !one.prosthesis === on), prosthesis: on }
    }
    case 'lasts':
      return { ...edit(), seconds: line.duration() ?? line.lacks('the time left, such as 3d') }
  }
}

injuries.verb({
  words: ['injury'],
  usage: 'injury reroll @hulk',
  help: `Changes the newest injury, or a named one: ${listed(CHANGES, 'or')}.`,
  suggest: () => [...CHANGES, ...SUGGESTED],
  parse: changeOf,
})

injuries.verb({
  words: ['amputate'],
  usage: 'amputate arm @jim',
  help: 'Ends Rotting Flesh with an arm or a leg. With “none” it cannot be done, and the days to live are rolled.',
  suggest: () => ['arm', 'leg', 'none'],
  parse: (line) => {
    const creature = line.one()
    const limb = line.oneOf(['arm', 'leg', 'none'])
    const { id } = injuryIn(line, creature, ({ kind }) => kind === 'rotting-flesh')
    return { type: 'injury.amputate', creature: creature.id, injury: id, limb }
  },
})
