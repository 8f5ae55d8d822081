// The prep screens, with 5,000 of the GM's own monsters and 60 saved encounters.
import { join } from 'node:path'
import { srd } from '../electron/store/bestiary'
import type { Leadscreen } from '../e2e/launch'
import { exportJson } from '../electron/import/export/json'
import { writeFileSync } from 'node:fs'
import type { Command } from '../shared/commands'
import type { Bench } from './runner/bench'
import { clicking } from './runner/input'

const KINDS = 'Ash Bog Cave Dread Elder Frost Grave Hollow Iron Jade Lesser Mire Night Pale Rust Storm'.split(' ')
const FIVE_KINDS = ['goblin', 'orc', 'wolf', 'ogre', 'mage']

async function importMonsters(bench: Bench, app: Leadscreen, count: number): Promise<void> {
  const known = srd.monsters()
  const monsters = Array.from({ length: count }, (_, index) => {
    const block = known[index % known.length]!
    return { ...block, name: `${KINDS[Math.floor(index / known.length)]} ${block.name}`, source: 'Bench' }
  })
  const file = join(bench.folder(), 'monsters.json')
  writeFileSync(file, exportJson(monsters))
  await app.answerOpen(file)
  const preview = await app.ask('import.pick', { folders: false })
  await app.ask('import.commit', { choices: preview!.rows.map(() => 'add') })
}

const encounterOf20 = (encounter: string): Command[] => [
  { type: 'encounter.create', encounter, name: encounter },
  ...FIVE_KINDS.map((kind): Command => ({ type: 'encounter.add', encounter, block: `srd:${kind}`, count: 4 })),
]

export default async function measure(bench: Bench): Promise<void> {
  const app = await bench.launch()
  const { gm } = app
  await app.ask('campaigns.create', { name: 'Bench', preset: '5e' })
  await app.run(...['Ana', 'Bo', 'Cy', 'Di'].map((name) => `pc ${name} level 5 hp 40`))
  await importMonsters(bench, app, 5000)
  await app.ask('play.run', {
    commands: Array.from({ length: 60 }, (_, index) => encounterOf20(`Room ${index + 1}`)).flat(),
  })

  /** Each sample types the last letter of one of these, and each such letter changes the list. */
  const typing = (label: string, texts: string[]) => ({
    before: (index: number) => gm.getByLabel(label, { exact: true }).fill(texts[index % texts.length]!.slice(0, -1)),
    act: (index: number) => gm.keyboard.press(texts[index % texts.length]!.at(-1)!),
  })
  const searches = ['g', 'gob', 'dr', 'red w', 'z', 'bog o']

  await gm.getByRole('button', { name: 'Bestiary', exact: true }).click()
  await bench.input(app, {
    name: 'A search keystroke over 5,000 monsters',
    target: 10,
    watch: '.monsters',
    ...typing('Search monsters', searches),
  })

  await gm.getByLabel('Search monsters').fill('adult red dragon')
  await gm.getByRole('button', { name: 'More for Adult Red Dragon' }).waitFor()
  await gm.getByRole('button', { name: 'Duplicate and change' }).click()
  await bench.input(app, {
    name: 'A keystroke in the editor, to its preview of a dragon',
    target: 16,
    watch: '[aria-label=Preview]',
    ...typing('Name', ['Old one', 'Red wyrm']),
  })
  await gm.getByRole('button', { name: 'Cancel' }).click()

  await gm.getByRole('button', { name: 'Reference', exact: true }).click()
  await bench.input(app, {
    name: 'A keystroke in the reference, with 5,000 monsters',
    target: 16,
    watch: 'aside [role=listbox]',
    ...typing('Search the reference', ['f', 'fir', 'pr', 'red w', 'z']),
  })
  await gm.keyboard.press('Escape')

  const toEncounters = () => gm.keyboard.press('ControlOrMeta+4')
  await toEncounters()
  await bench.input(app, {
    name: 'One monster more in an encounter, among 60 saved',
    target: 16,
    watch: '[aria-label=Difficulty]',
    ...clicking((index) => gm.getByRole('button', { name: `One Goblin ${index % 2 ? 'fewer' : 'more'}` })),
  })
  await gm.getByRole('button', { name: /^Room 2 / }).click()
  await bench.input(app, {
    name: 'Loading an encounter of 20, and starting its fight',
    target: 25,
    watch: '[aria-label="Turn order"]',
    ...clicking(() => gm.getByRole('region', { name: 'Encounters' }).getByRole('button', { name: 'Start fight' })),
    after: () => app.ask('play.undo', {}).then(toEncounters),
  })
}
