import page from '../../../docs/rules/plasmids.md?raw'
import { pageEntry } from '../page'
import { effects } from './effects'
import { badges, panel } from './panel'
import { readiedOf } from './readying'
import { plasmids, record, REF } from './rule'
import { toleranceOf } from './strain'
import './pavlov'
import './verbs'

plasmids.contribute({
  effects,
  badges,
  panel,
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
