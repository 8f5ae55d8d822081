// Between reading and keeping: duplicates, the GM's corrections, and what goes into the library.
import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { LIMITS } from '../../shared/basics'
import { doubtedValue, type Choice, type ImportedCreature, type ImportRow } from '../../shared/imports'
import type { StatBlock } from '../../shared/statblock'

function usualChoice(hasNamesake: boolean, same: boolean) {
  if (!hasNamesake) return 'add'
  return same ? 'skip' : 'both'
}

const nameKey = ({ name }: { name: string }) => name.toLowerCase()
const byName = (blocks: readonly StatBlock[]) => new Map(blocks.map((block) => [nameKey(block), block]))

/** A stand-in that the GM has not corrected stays marked, in the notes. */
function finished({ block, doubts }: ImportedCreature): StatBlock {
  const missing = doubts.filter((doubt) => doubt.missing && doubt.field !== 'cr').map(({ message }) => message)
  if (missing.length === 0) return block
  return { ...block, notes: `${block.notes}\n\nFrom the import: ${missing.join(' ')}`.trim().slice(0, LIMITS.text) }
}

export function rowsOf(creatures: ImportedCreature[], library: readonly StatBlock[]): ImportRow[] {
  const own = byName(library)
  const earlier = new Map<string, StatBlock>()
  return creatures.map((creature) => {
    const block = finished(creature)
    const others = [own.get(nameKey(block)), earlier.get(nameKey(block))].filter((other) => other !== undefined)
    const same = others.some((other) =>
      isDeepStrictEqual({ ...other, id: '', source: '' }, { ...block, id: '', source: '' }),
    )
    earlier.set(nameKey(block), block)
    return {
      name: block.name,
      cr: block.cr,
      character: block.character ?? false,
      doubts: creature.doubts.length,
      ...(others.length > 0 && { duplicate: { of: own.has(nameKey(block)) ? 'library' : 'import', same } }),
      choice: usualChoice(others.length > 0, same),
    }
  })
}

export function corrected(creature: ImportedCreature, block: StatBlock, settled: string[]): ImportedCreature {
  const doubts = creature.doubts.filter(
    ({ field }) =>
      !settled.includes(field) && isDeepStrictEqual(doubtedValue(block, field), doubtedValue(creature.block, field)),
  )
  return { ...creature, block, doubts }
}

/** What to put into the library. A replacement keeps its id, so that saved encounters go on finding it. */
export function plan(creatures: ImportedCreature[], choices: Choice[], library: readonly StatBlock[]) {
  const taken = byName(library)
  const put = new Map<string, StatBlock>()
  const lastNumber = new Map<string, number>()
  const counts = { added: 0, replaced: 0, skipped: 0 }
  creatures.forEach((creature, index) => {
    const choice = choices[index] ?? 'skip'
    if (choice === 'skip') return void counts.skipped++
    const block = { ...finished(creature), id: randomUUID() as string }
    const key = nameKey(block)
    const replaced = choice === 'replace' ? taken.get(key) : undefined
    if (replaced)
      Object.assign(block, { id: replaced.id }, replaced.portrait && !block.portrait && { portrait: replaced.portrait })
    for (let number = lastNumber.get(key) ?? 2; !replaced && taken.has(nameKey(block)); number++) {
      block.name = `${creature.block.name.slice(0, LIMITS.name - 8)} (${number})`
      lastNumber.set(key, number)
    }
    counts[replaced ? 'replaced' : 'added']++
    taken.set(nameKey(block), block)
    put.set(block.id, block)
  })
  return { ...counts, put: [...put.values()] }
}
