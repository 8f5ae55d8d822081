import { readingLines } from '../../../../shared/activityWords'
import { blankStatBlock } from '../../../../shared/blank'
import { editionOf } from '../../../../shared/editions'
import { linkTo } from '../../../../shared/links'
import type { Feature, StatBlock } from '../../../../shared/statblock'
import { readingOf } from '.'

export const action = (name: string, text: string): Feature => ({ section: 'action', name, text })
export const trait = (name: string, text: string): Feature => ({ section: 'trait', name, text })

export const monster = (features: Feature[], more: Partial<StatBlock> = {}): StatBlock => ({
  ...blankStatBlock('test', 'Mire Thing'),
  features,
  ...more,
})

/** A feature's reading in the editor's words. What is left to the GM is marked "GM". */
export function linesOf(block: StatBlock, name?: string): string[] {
  const feature = block.features.find((one) => !name || one.name.startsWith(name))!
  const nameOf = (choice: { feature: string; activity?: number }) => {
    const other = block.features.find((one) => linkTo(one) === choice.feature)!
    return readingOf(other, block).activities[choice.activity ?? 0]?.name ?? other.name
  }
  return readingLines(readingOf(feature, block), { edition: editionOf(block.edition), nameOf }).map(
    ({ label, text, manual }) => `${label}${manual ? ' GM' : ''}: ${text}`,
  )
}
