// Searching and launching with both open books. They are invented, and as large as the real ones.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { bookHost, monster2024, monster35, spell2024, spell35, type Pages } from '../electron/import/books/testing'
import { ROOT } from '../scripts/setup/tools.js'
import { BOOK_IDS } from '../shared/books'
import { timeLaunch } from './launch'
import type { Bench } from './runner/bench'

const WORDS = ['Fire', 'Red', 'Prismatic', 'Zephyr', 'Goblin', 'Dread', 'Bog', 'Winter']
const PROSE = 'It keeps to the reeds by day, and follows any lantern that it sees after dark. '.repeat(14)

const many = (count: number, write: (name: string) => string) =>
  Array.from({ length: count }, (_, index) => write(`${WORDS[index % 8]} ${WORDS[(index >> 3) % 8]} ${index}`)).join('')

const PAGES: Pages = {
  'new/monsters.md': ['monsters', many(330, (name) => `${monster2024(name)}**_Lurk._** ${PROSE}\n\n`)],
  'new/spells.md': ['spells', many(339, (name) => `${spell2024(name)}${PROSE}\n\n`)],
  'new/glossary.md': ['glossary', many(155, (name) => `#### ${name}\n\n${PROSE}\n\n`)],
  'new/items.md': ['items', many(258, (name) => `#### ${name}\n\n_Wand, Rare_\n\n${PROSE}\n\n`)],
  'old/monsters.html': [
    'monsters',
    `<html><body>${many(566, (name) => `${monster35(name)}<p>${PROSE}${PROSE}</p>`)}</body></html>`,
  ],
  'old/spells.html': ['spells', many(605, (name) => `${spell35(name)}<p>${PROSE}</p>`)],
}

export default async function measure(bench: Bench): Promise<void> {
  const host = await bookHost(PAGES)
  const catalogue = join(bench.folder(), 'catalogue.json')
  writeFileSync(catalogue, JSON.stringify(host.catalogue))
  const start = async () => {
    const app = await bench.launch({ env: { LEADSCREEN_BOOKS: catalogue } })
    await app.ask('campaigns.create', { name: 'Bench' })
    await app.run('edition 2024', 'rolls auto', 'add goblin', 'add ogre', 'add troll', 'start')
    await app.gm.locator('li[aria-current]').waitFor()
    return app
  }
  const bare = await start()
  await bench.closeApps()
  const app = await start()
  const { gm } = app
  for (const book of BOOK_IDS) await app.ask('books.download', { book })
  host.close()

  const texts = ['f', 'fir', 'pr', 'red w', 'z', 'cov']
  const typing = (label: string) => ({
    before: (index: number) => gm.getByLabel(label, { exact: true }).fill(texts[index % texts.length]!.slice(0, -1)),
    act: (index: number) => gm.keyboard.press(texts[index % texts.length]!.at(-1)!),
  })
  await gm.getByRole('button', { name: 'Bestiary', exact: true }).click()
  await bench.input(app, {
    name: 'A keystroke in the bestiary, with both books',
    target: 16,
    watch: '.monsters',
    ...typing('Search monsters'),
  })
  await gm.getByRole('button', { name: 'Reference', exact: true }).click()
  await bench.input(app, {
    name: 'A keystroke in the reference, with both books',
    target: 16,
    watch: 'aside .reference',
    ...typing('Search the reference'),
  })
  await gm.keyboard.press('Escape')
  await gm.getByRole('button', { name: 'Play', exact: true }).click()
  await bench.closeApps()

  const launch = (folder: string) => timeLaunch(ROOT, folder, 'li[aria-current]')
  const samples = await bench.repeat(
    { samples: bench.options.quick ? 3 : 9 },
    async () => (await launch(app.folder)) - (await launch(bare.folder)),
  )
  bench.report({ name: 'launch with both books, over one with none', target: 15, samples })
}
