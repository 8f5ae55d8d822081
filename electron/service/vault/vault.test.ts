import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { allPages } from '../../features/prep/notebook/notebook'
import { imageName } from '../../store/images'
import { tempFolder } from '../../store/testing'
import { openCampaign } from '../testing'

const PNG = readFileSync(new URL('../../../resources/window-icon.png', import.meta.url))
const IMAGE = `images/${imageName(PNG)}`

function vault(files) {
  const root = tempFolder()
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), contents)
  }
  return root
}
const importing = (t, folder) => (t.picks.push(folder), t.ask('notes.import'))
const exporting = (t, folder) => (t.picks.push(folder), t.ask('notes.export'))
const pagesOf = (t) => Object.fromEntries(Object.values(allPages(t.service.table.world)).map((one) => [one.title, one]))

const TOWN = {
  'People/Mara.md': '\uFEFF---\r\naliases: [The Fence, 7]\r\ntype: person\r\ntags: [npc]\r\n---\r\nIn the [[Inn]].\r\n',
  'Town/Inn.md':
    '[[the fence]] ![[Plan.PNG|300]] ![the plan](../art/plan.png) [her](../People/Mara.md#Past) ![[gone.png]]',
  'Rule.md': '---\nnot: [properties\n---\n[web](https://example.com/a.md)',
  'art/plan.png': PNG,
  'Tome.md': 'x'.repeat(100_001),
  '.obsidian/hidden.md': 'no',
}

test('a vault comes in with its folders, aliases and pictures, as one step, and not twice', async () => {
  const [t, folder] = [await openCampaign(), vault(TOWN)]
  expect(await importing(t, folder)).toEqual({
    pages: 3,
    known: 0,
    pictures: 1,
    problems: [
      'Tome.md was left out. A page holds 100,000 characters.',
      'Town/Inn.md shows gone.png, which is not in the folder.',
    ],
  })
  const { Mara, Inn, Rule } = pagesOf(t)
  expect(Mara).toMatchObject({ folder: 'People', aliases: ['The Fence', '7'], person: true })
  expect(Mara.text).toMatch(/^---\ntags: \[ ?npc ?\]\n---\nIn the \[\[Inn\]\].\n$/)
  expect(Inn.text).toBe(`[[the fence]] ![Plan](${IMAGE}) ![the plan](${IMAGE}) [[People/Mara#Past|her]] ![[gone.png]]`)
  expect(Rule.text).toBe(TOWN['Rule.md'])
  const { subject } = (await t.ask('notes.list', { query: 'gone' }))[0]
  expect(await t.ask('notes.links', { subject, names: ['the fence'] })).toMatchObject([{ title: 'Mara' }])
  await expect(importing(t, folder)).rejects.toThrow('has all of those pages already')
  await t.ask('play.undo')
  expect(pagesOf(t)).toEqual({})
})

test('an export has every note, replaces nothing, and reads back the same', async () => {
  const [t, other, out] = [await openCampaign('note rain'), await openCampaign(), tempFolder()]
  await importing(t, vault(TOWN))
  const odd = [
    { type: 'page.create', page: 'a', title: 'Who? Me: yes.', folder: '../con' },
    { type: 'page.create', page: 'b', title: 'Clue', text: '[[Who? Me: yes.]]' },
  ]
  await t.ask('play.run', { commands: odd })
  const { folder } = await exporting(t, out)
  await exporting(t, out)
  expect(readdirSync(out).sort()).toEqual(['Wastes notes', 'Wastes notes 2'])
  expect(readFileSync(join(folder, IMAGE))).toEqual(PNG)

  await importing(other, folder)
  const [before, after] = [pagesOf(t), pagesOf(other)]
  for (const title of ['Mara', 'Inn', 'Rule']) expect(after[title]).toEqual(before[title])
  expect(after['Session 1'].text).toBe('- rain')
  const clue = (await other.ask('notes.list', { query: 'clue' }))[0]
  const name = /\[\[(.*)\|/.exec(after.Clue.text)[1]
  expect(await other.ask('notes.links', { subject: clue.subject, names: [name] })).toMatchObject([
    { title: 'Who? Me: yes.' },
  ])
})

test('a folder with no Markdown is refused, and a false picture is named', async () => {
  const t = await openCampaign()
  await expect(importing(t, vault({ 'a.txt': '' }))).rejects.toThrow('has no Markdown files')
  const { problems } = await importing(t, vault({ 'a.md': '![[b.png]]', 'b.png': 'text' }))
  expect(problems).toEqual(['b.png was left out. That file is not a PNG, JPEG, WebP or GIF image.'])
})

test('two exports at once make two folders', async () => {
  const [t, out] = [await openCampaign('note rain'), tempFolder()]
  await Promise.all([exporting(t, out), exporting(t, out)])
  expect(readdirSync(out).sort()).toEqual(['Wastes notes', 'Wastes notes 2'])
})
