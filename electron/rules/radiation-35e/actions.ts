// The buttons that dose a creature or correct its record.
import { HOUR } from '../../../shared/basics'
import { DOSES, type Dose } from '../../../shared/commands/rules/radiation-35e'
import type { Action, Field } from '../../../shared/views/panel'
import { durationText } from '../../../shared/words'
import { idsOf, party } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { setLossAction } from '../third-edition/abilityPanel'
import { pickDisease } from './ailments'
import { dailyDc, doseThroughSuit, instantOf, TABLE } from './doses'
import { eased, record } from './rule'
import { armorBonusOf } from './suit'

/** For one creature, with its own DCs; or else with a field that picks several. */
export function dosing(world: World, one?: Creature): Action[] {
  const creatures = one && [one.id]
  const who: Field[] = creatures
    ? []
    : [{ name: 'creatures', label: 'Who', input: 'creatures', value: idsOf(party(world)) }]
  const doseField = (value: Dose, detail: (dose: Dose) => string | undefined): Field => ({
    name: 'dose',
    label: 'Dose',
    input: 'choice',
    value,
    options: DOSES.filter(detail).map((dose) => ({ value: dose, label: `${TABLE[dose].name} · ${detail(dose)}` })),
  })
  const through = (dose: Dose) => (one ? doseThroughSuit(one, dose) : dose)
  const daily = (given: Dose) => {
    const dose = through(given)
    if (!dose) return 'stopped by the suit'
    return `${durationText(TABLE[dose].limit)} a day · DC ${one ? dailyDc(one, dose, world) : eased(TABLE[dose].dc, world)}`
  }
  const sudden = (given: Dose) => {
    const instant = instantOf(through(given), world)
    if (instant) return `${instant.dice} · DC ${instant.dc}`
    return TABLE[given].d6 ? 'stopped by the suit' : undefined
  }
  return [
    {
      label: 'Add exposure…',
      icon: 'radiation',
      hint: 'Adds time to today’s tally, and leaves the clock alone',
      command: { type: 'dose.time', creatures },
      fields: [doseField('mild', daily), { name: 'seconds', label: 'Time', input: 'duration', value: HOUR }, ...who],
      forecast: true,
    },
    {
      label: 'Instant dose…',
      command: { type: 'dose.instant', creatures },
      fields: [doseField('dangerous', sudden), ...who],
      forecast: true,
    },
  ]
}

export function ownActions(creature: Creature): Action[] {
  const { suit, addition } = record.of(creature)
  const creatures = [creature.id]
  const marked = creature.immuneTo.includes('radiation')
  const replaces = suit?.replaces ?? armorBonusOf(creature)
  const rare: Action[] = [
    {
      label: 'Suit in place of armor…',
      command: { type: 'dose.suit', creatures, on: true },
      fields: [{ name: 'replaces', label: 'Armor bonus that it replaces', input: 'number', min: 0, value: replaces }],
    },
    {
      label: 'Correct the DC or the tally…',
      command: { type: 'dose.edit', creatures },
      fields: [
        { name: 'addition', label: 'Added to the DC', input: 'number', min: 0, value: addition },
        { name: 'clearToday', label: 'Clear today’s tally', input: 'check' },
      ],
    },
    { label: 'Give radiation sickness', command: { type: 'sickness.set', creatures, on: true } },
    { label: 'Roll a disease', command: { type: 'disease.catch', creature: creature.id } },
    { label: 'Pick a disease…', command: { type: 'disease.catch', creature: creature.id }, fields: [pickDisease] },
    setLossAction(creature),
    { label: 'Remove disease', command: { type: 'cure', creatures, cure: 'disease' } },
    {
      label: marked ? 'No longer immune' : 'Mark immune',
      command: { type: 'creature.defense', creatures, kind: 'immune', against: 'radiation', off: marked },
    },
  ]
  return [
    {
      label: suit ? 'Take off suit' : 'Put on suit',
      icon: 'shield',
      command: { type: 'dose.suit', creatures, on: !suit },
    },
    ...rare.map((action) => ({ ...action, rare: true })),
  ]
}
