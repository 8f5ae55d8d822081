import page from '../../../docs/rules/radiation-35e.md?raw'
import { DOSES } from '../../../shared/commands/rules/radiation-35e'
import { pageEntry } from '../page'
import { TABLE } from './doses'
import { effects } from './effects'
import { badges, board, panel } from './panel'
import { radiation35e, record, REF } from './rule'
import './cures'
import { offerInstantDose } from './instant'
import './verbs'
import { aimTimer } from './tally'

radiation35e.contribute({
  effects,
  badges,
  panel,
  board,
  secrets: (creature) => {
    const { secret, sick, caught } = record.of(creature)
    return secret && (sick || caught.length > 0) ? [{ secret, label: 'Radiation sickness' }] : []
  },
  facts: (creature) => {
    if (!creature) return {}
    const { sick, caught, addition } = record.of(creature)
    return { radiationSick: !!sick, diseases: caught.map(({ disease }) => disease), doseAddition: addition }
  },
  zoneLevels: DOSES.map((value) => ({ value, label: TABLE[value].name, alone: `${TABLE[value].name} radiation` })),
  geiger: { insignificant: 1, 'very-mild': 1, mild: 2, average: 2, dangerous: 3, extreme: 3 },
  hazards: ['radiation'],
  reference: [pageEntry(REF, page)],
})

export { radiation35e }

radiation35e.onCreature('zoneEntered', aimTimer, offerInstantDose)
