// The prep screens, with 5,000 of the GM's own monsters and 60 saved encounters.
import type { Bench } from './runner/bench'
import { clicking } from './runner/input'
import { encounterOf20, importMonsters } from './runner/stock'

export default async function measure(bench: Bench): Promise<void> {
  const app = await bench.launch()
  const { gm } = app
  await app.ask('campaigns.create', { name: 'Bench', preset: '5e' })
  // Or the fight would wait for the players' initiative.
  await app.run('rolls auto', ...['Ana', 'Bo', 'Cy', 'Di'].map((name) => `pc ${name} level 5 hp 40`))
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
    watch: 'aside .reference',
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
