// A stat block as the window draws it: from the bestiary, or for a creature in play.
import { ABILITIES, modifierOf } from '../../../shared/basics'
import { oncePer } from '../../../shared/collections'
import { editionOf } from '../../../shared/editions'
import { SECTION_TITLES, SECTIONS, type StatBlock } from '../../../shared/statblock'
import type { CounterView, FeatureView, Span, StatBlockView } from '../../../shared/views/statblock'
import { capital } from '../../../shared/words'
import { blockOf } from '../../core/creatures/roster'
import type { Library, World } from '../../core/engine/game'
import { struckOutBy } from '../../features/statblocks/features'
import type { Creature } from '../../core/engine/state'
import { countersOf, leftOf } from '../../features/statblocks/counters'
import { countersIn, LEGENDARY, REACTION } from '../../features/statblocks/uses'
import { mayHavePackTactics } from '../../features/statblocks/using'
import { waysOf } from './activities'
import { featureView, fullCounter } from './features'
import { detailLines, topLines } from './lines'

function read(block: StatBlock, library: Library): StatBlockView {
  const { name, edition, portrait, notes, source, size, type, tags, alignment, features } = block
  const pools = { legendary: countersIn(block).get(LEGENDARY), reaction: REACTION }
  return {
    name,
    edition,
    subtitle: [`${capital(size)} ${type}${tags ? ` (${tags})` : ''}`.trim(), alignment].filter(Boolean).join(', '),
    portrait,
    top: topLines(block),
    abilities: ABILITIES.map((ability) => ({
      ability,
      score: block.abilities[ability],
      modifier: modifierOf(block.abilities[ability] ?? 10),
    })),
    details: detailLines(block),
    sections: SECTIONS.flatMap((section) => {
      const own = features.filter((feature) => feature.section === section)
      const pool = section === 'legendary' || section === 'reaction' ? pools[section] : undefined
      if (own.length === 0) return []
      return {
        section,
        title: SECTION_TITLES[section],
        counter: pool && fullCounter(pool),
        features: own.map((one) => featureView(one, block, library)),
      }
    }),
    notes,
    source,
  }
}

/** 3.5e's abilities run to pages, and would push its two attack lines out of sight. */
function attacksFirst(sections: StatBlockView['sections']): StatBlockView['sections'] {
  const [first, ...others] = sections
  if (first?.section !== 'trait' || others.length === 0) return sections
  return [...others, { ...first, title: 'Special Abilities' }]
}

const viewsIn = oncePer((library: Library) => oncePer((block: StatBlock) => read(block, library)))

export const blockView = (block: StatBlock, library: Library): StatBlockView => viewsIn(library)(block)

/** With what the creature has spent, and what it has lost the use of. */
export function liveBlockOf(creature: Creature, world: World, library: Library): StatBlockView | null {
  const block = blockOf(creature, world)
  if (!block) return null
  const view = blockView(block, library)
  function count(printed: CounterView): CounterView {
    const { max } = countersOf(creature, world).get(printed.id) ?? printed
    return { ...printed, max, left: leftOf(creature, { id: printed.id, max }) }
  }
  const counted = (span: Span): Span =>
    span.live?.kind === 'counter' ? { ...span, live: { ...span.live, counter: count(span.live.counter) } } : span
  function live(feature: FeatureView): FeatureView {
    const own = block?.features[feature.index]
    const struck = struckOutBy(creature, own ?? feature, world)
    if (struck)
      return {
        ...feature,
        spans: feature.spans.map(({ text }) => ({ text })),
        counter: undefined,
        costs: false,
        struck,
      }
    const ways = block && own ? waysOf(creature, own, block, world) : []
    return { ...feature, spans: feature.spans.map(counted), counter: feature.counter && count(feature.counter), ways }
  }
  const sections = view.sections.map((section) => ({
    ...section,
    counter: section.counter && count(section.counter),
    features: section.features.map(live),
  }))
  const edition = editionOf(block.edition)
  const details = view.details.filter(({ label }) => !edition.loreLabels.includes(label))
  return {
    ...view,
    details,
    sections: edition.hasActionKinds ? sections : attacksFirst(sections),
    packTactics: mayHavePackTactics(creature, world),
  }
}
