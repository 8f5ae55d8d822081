// The buttons beside an injury.
import type { Action, Field, Option } from '../../../shared/views/panel'
import { signed } from '../../../shared/words'
import { atTable, isPresent } from '../../core/creatures/roster'
import { testOf } from '../../core/rolls/d20'
import type { World } from '../../core/engine/game'
import { sheetOf } from '../../core/creatures/sheet'
import type { Creature } from '../../core/engine/state'
import { festers, heals, kills } from './course'
import { countsAs, injuriesOf, takesShield } from './harm'
import { madnessRows } from './onset'
import type { Injury } from './rule'
import { KINDS, MAJOR, MINOR, ROWS, tableOf } from './table'
import { careFor, LIMBS, medicine, needsTending, SUCCESSES, treatableToday } from './tending'

export const PICK: Field = {
  name: 'kind',
  label: 'Injury',
  input: 'choice',
  options: KINDS.map((kind, place) => ({
    value: kind,
    label: `${tableOf(kind) === 'minor' ? `Minor ${place + 1}` : `Major ${place + 1 - MINOR.length}`}: ${ROWS[kind].name}`,
  })),
  value: MAJOR[0],
}

/** The best at Medicine first. */
function healersFor(patient: Creature, world: World): Option[] {
  return atTable(world)
    .filter((one) => one.kind !== 'monster' && one.id !== patient.id && isPresent(one))
    .filter((one) => !sheetOf(one, world).has.has('incapacitated'))
    .map((one) => ({ one, bonus: testOf(one, medicine(world), world).value }))
    .sort((a, b) => b.bonus - a.bonus)
    .map(({ one, bonus }) => ({ value: one.id, label: `${one.name} ${signed(bonus)}` }))
}

function tendAction(injury: Injury, creature: Creature, world: World): Action {
  const { dc, splint, failures, heals: after } = careFor(injury) ?? {}
  const options = healersFor(creature, world)
  const value = options.find((one) => one.value === injury.carer)?.value ?? options[0]?.value
  const today = treatableToday(injury, world)
  const fields: Field[] = [{ name: 'total', label: 'Medicine total', input: 'number', optional: options.length > 0 }]
  if (injury.kind === 'lasting-wound') {
    fields.push({
      name: 'natural',
      label: 'The die, if the bonus differs',
      input: 'number',
      min: 1,
      max: 20,
      optional: true,
    })
  }
  if (options.length > 0) fields.push({ name: 'healer', label: 'By', input: 'choice', options, value, optional: true })
  if (options.length > 0 && failures) {
    fields.push({ name: 'daily', label: 'And again each day, also in a skip', input: 'check', value: !!injury.carer })
  }
  return {
    label: today ? `${splint ? 'Splint' : 'Tend'}, DC ${dc}…` : 'Tend again today…',
    hint: `${splint || after === 0 ? 'It takes an action. ' : ''}${options.length > 0 ? 'With no total, the roll is asked for.' : ''}`,
    command: { type: 'injury.tend', creature: creature.id, injury: injury.id },
    fields,
    primary: today,
    rare: !today,
  }
}

/** What the injury needs from the party. */
export function careActions(injury: Injury, creature: Creature, world: World): Action[] {
  if (creature.dead) return []
  if (needsTending(injury)) return [tendAction(injury, creature, world)]
  if (!injury.pastSaving) return []
  const doomed = !!kills.find(world, creature, injury.id)
  return LIMBS.filter(({ id }) => !doomed || id !== 'none').map(({ id, label }) => ({
    label,
    command: { type: 'injury.amputate', creature: creature.id, injury: injury.id, limb: id },
    rare: doomed,
  }))
}

function editActions(injury: Injury, creature: Creature, world: World): Action[] {
  const { id, kind, side, limbs, shield, prosthesis } = injury
  const actions: Action[] = []
  const add = (label: string, values: Record<string, string | boolean>, fields?: Field[]) =>
    actions.push({ label, command: { type: 'injury.edit', creature: creature.id, injury: id, ...values }, fields })
  const otherSide = side === 'left' ? 'right' : 'left'
  const otherLimbs = limbs === 'arms' ? 'legs' : 'arms'
  if (side) add(`Make it the ${otherSide}`, { side: otherSide })
  if (kind === 'sliced-in-half') add(`Make it both ${otherLimbs}`, { limbs: otherLimbs })
  if (takesShield(injury)) add(shield ? 'No shield on that arm' : 'A shield is on that arm', { shield: !shield })
  if (ROWS[countsAs(injury, injuriesOf(creature))].prosthesis) {
    add(prosthesis ? 'Take the prosthesis off' : 'Fit a prosthesis', { prosthesis: !prosthesis })
  }
  const options = madnessRows(kind, world).map((row) => ({ value: row, label: row }))
  if (options.length > 0) {
    add('Pick the madness…', {}, [
      { name: 'madness', label: 'Madness', input: 'choice', options, value: injury.madness },
    ])
  }
  const failures = ROWS[kind].tend?.failures
  if (failures && !injury.tended) {
    add('Correct the checks…', {}, [
      { name: 'passed', label: 'Successes', input: 'number', value: injury.passed, min: 0, max: SUCCESSES - 1 },
      { name: 'failed', label: 'Failures', input: 'number', value: injury.failed, min: 0, max: failures - 1 },
    ])
  }
  if (injury.carer && needsTending(injury)) add('Stop tending it each day', { daily: false })
  const value = [kills, festers, heals].map((timer) => timer.left(world, creature, id)).find(Boolean)
  add('Set the time left…', {}, [{ name: 'seconds', label: 'Time left', input: 'duration', value }])
  return actions
}

export function actionsFor(injury: Injury, creature: Creature, world: World): Action[] {
  const which = { creature: creature.id, injury: injury.id }
  const rulings: Action[] = [
    { label: 'Reroll', command: { type: 'injury.replace', ...which } },
    {
      label: 'Pick another…',
      command: { type: 'injury.replace', ...which },
      fields: [{ ...PICK, value: injury.kind } as Field],
    },
    { label: 'Waive', command: { type: 'injury.replace', ...which, waive: true } },
    ...editActions(injury, creature, world),
    { label: 'End it now', command: { type: 'injury.end', ...which } },
  ]
  const care = careActions(injury, creature, world)
  // A monster is seldom tended, and its result often does not fit.
  const [first, rest] =
    creature.kind === 'monster' ? [rulings.slice(0, 1), [...rulings.slice(1), ...care]] : [care, rulings]
  return [...first, ...rest.map((action) => ({ ...action, rare: true }))]
}
