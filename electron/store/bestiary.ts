import { readFileSync } from 'node:fs'
import { oncePer } from '../../shared/collections'
import type { StatBlock } from '../../shared/statblock'
import type { BookEntry, Library, Spell } from '../core/engine/game'
import type { OwnLibrary } from './library'

/** The bundle lies as deep in its package as this file does in the source. */
const GENERATED = '../../resources/generated/'

const BUILT_IN = '2014'

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined
  return () => (value ??= make())
}

const generated = <Entry>(name: string) =>
  once(() => JSON.parse(readFileSync(new URL(`${GENERATED}${name}.json`, import.meta.url), 'utf8')) as Entry[])

const monsters = generated<StatBlock>('monsters')
const conditions = generated<BookEntry>('conditions')
const NONE: never[] = []
const blocks = once(() => new Map(monsters().map((block) => [block.id, block])))

/** What comes with the app. Each file is read when it is first needed. */
export const srd: Library = {
  block: (id: string) => blocks().get(id),
  monsters,
  spells: generated<Spell>('spells'),
  entries: (edition) => (edition === BUILT_IN ? conditions() : NONE),
}

/** The GM's own monsters, then the SRD's. `monsters()` gives the same array until the library changes. */
export function joinBestiary(library: OwnLibrary): Library {
  const joined = oncePer((own: readonly StatBlock[]) => [
    ...own,
    ...monsters().filter(({ id }) => !library.monsters.get(id)),
  ])
  return {
    ...srd,
    block: (id: string) => library.monsters.get(id) ?? srd.block(id),
    monsters: () => joined(library.monsters.all()),
  }
}
