import page from '../../../docs/rules/plasmids.md?raw'
import { pageEntry } from '../page'
import { noteImpairment, effects } from './effects'
import { badges, panel } from './panel'
import { phoneGauges, phoneOptions } from './phone'
import { restoreSwap, threatenSwap, readiedOf } from './readying'
import { plasmids, record, REF } from './rule'
import { followStrain, toleranceOf } from './strain'
import { punishBite, takeBackBite } from './pavlov'
import './verbs'

plasmids.contribute({
  effects,
  badges,
  panel,
  phoneGauges,
  phoneOptions,
  facts: (creature, world) =>
    creature
      ? {
          strain: record.of(creature).strain,
          tolerance: toleranceOf(creature, world).value,
          readied: readiedOf(creature, world).map(({ name }) => name),
        }
      : {},
  reference: [pageEntry(REF, page)],
})

export { plasmids }

plasmids.onCreature('sheetChanged', noteImpairment, followStrain)
plasmids.onCreature('struck', threatenSwap, punishBite)
plasmids.onCreature('takenBack', restoreSwap, takeBackBite)
