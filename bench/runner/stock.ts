// What the areas fill a campaign with.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Leadscreen } from '../../e2e/launch'
import { exportJson } from '../../electron/import/export/json'
import { srd } from '../../electron/store/bestiary'
import type { Command } from '../../shared/commands'
import type { Bench } from './bench'
import { PARTY } from './fight'

const KINDS = 'Ash Bog Cave Dread Elder Frost Grave Hollow Iron Jade Lesser Mire Night Pale Rust Storm'.split(' ')
const FIVE_KINDS = ['goblin', 'orc', 'wolf', 'ogre', 'mage']

export async function importMonsters(
  bench: Bench,
  app: Leadscreen,
  count: number,
  choice: 'add' | 'replace' = 'add',
): Promise<void> {
  const known = srd.monsters()
  const monsters = Array.from({ length: count }, (_, index) => {
    const block = known[index % known.length]!
    return { ...block, name: `${KINDS[Math.floor(index / known.length)]} ${block.name}`, source: 'Bench' }
  })
  const file = join(bench.folder(), 'monsters.json')
  writeFileSync(file, exportJson(monsters))
  await app.answerOpen(file)
  const preview = await app.ask('import.pick', { folders: false })
  await app.ask('import.commit', { choices: preview!.rows.map(() => choice) })
}

export const encounterOf20 = (encounter: string): Command[] => [
  { type: 'encounter.create', encounter, name: encounter },
  ...FIVE_KINDS.map((kind): Command => ({ type: 'encounter.add', encounter, block: `srd:${kind}`, count: 4 })),
]

/** About a hundred commands. */
export function brawl(): string[] {
  const turns = Array.from({ length: 24 }, (_, turn) => {
    const [hero, ogre] = [PARTY[turn % 4], `ogre${(turn % 3) + 1}`]
    return [`dmg 2d6+2 @${ogre} by @${hero}`, `dmg 1d8 @${hero} by @${ogre}`, `heal 4 @${hero}`, 'next']
  })
  return [
    'add 3 ogre',
    'start',
    ...turns.flat(),
    'remove @ogre1 @ogre2 @ogre3',
    'end',
    'hero +1 held on @joe',
    'rest long',
  ]
}
