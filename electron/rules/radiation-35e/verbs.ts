import { DISEASES, DOSES } from '../../../shared/commands/rules/radiation-35e'
import { refuse } from '../../../shared/refusal'
import { radiation35e, record } from './rule'

const spaced = (keys: readonly string[]) => keys.map((key) => key.replace('-', ' '))

radiation35e.verb({
  words: ['dose'],
  usage: 'dose extreme @jim · dose mild 3h @jim · dose dc 2 · dose clear',
  help: 'An instant exposure, or time for today’s tally; or sets the addition to the DC, or clears the tally',
  suggest: () => [...spaced(DOSES), 'dc', 'clear'],
  parse: (line) => {
    const creatures = line.ids()
    const [addition, clearToday] = [line.numberField('dc'), line.flag('clear')]
    if (addition !== undefined || clearToday) return { type: 'dose.edit', creatures, addition, clearToday }
    const seconds = line.duration()
    const dose = line.oneOf(DOSES)
    return seconds === undefined
      ? { type: 'dose.instant', creatures, dose }
      : { type: 'dose.time', creatures, dose, seconds }
  },
})

radiation35e.verb({
  words: ['suit'],
  usage: 'suit @jim · suit off @jim · suit replaces 5 @jim',
  help: 'Puts on a lead-lined suit, or takes it off',
  suggest: () => ['on', 'off', 'replaces'],
  parse: (line) => ({
    type: 'dose.suit',
    creatures: line.ids(),
    on: line.choice(['on', 'off']) !== 'off',
    replaces: line.numberField('replaces'),
  }),
})

radiation35e.verb({
  words: ['sicken'],
  usage: 'sicken @jim · sicken off @jim',
  help: 'Gives radiation sickness with no save, or ends it',
  suggest: () => ['off'],
  parse: (line) => ({ type: 'sickness.set', creatures: line.ids(), on: !line.flag('off') }),
})

radiation35e.verb({
  words: ['disease'],
  usage: 'disease @jim · nerve · reroll · waive · lift',
  help: 'Rolls or gives a radiation disease, rerolls or waives the latest, or lifts Skin’s −2',
  suggest: () => [...spaced(DISEASES), 'reroll', 'waive', 'lift'],
  parse: (line) => {
    if (line.flag('lift')) return { type: 'disease.liftPenalty', creatures: line.ids() }
    const deed = line.choice(['reroll', 'waive'])
    const disease = line.choice(DISEASES)
    if (!deed) return line.ids().map((creature) => ({ type: 'disease.catch', creature, disease }))
    const creature = line.one()
    const { id } =
      record.of(creature).caught.findLast((one) => !disease || one.disease === disease) ??
      refuse(`${creature.name} has no such disease.`)
    return deed === 'waive'
      ? { type: 'disease.undo', creature: creature.id, which: id }
      : { type: 'disease.catch', creature: creature.id, instead: id }
  },
})
